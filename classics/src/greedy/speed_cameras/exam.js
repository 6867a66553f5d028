// Sort by exit, and put a camera at the exit of each car that is not yet seen.
/** @param {number[][]} routes */
function solution(routes) {
  routes.sort((a, b) => a[1] - b[1]);
  let cameras = 0;
  let latestCamera = -Infinity; // Before every entrance, even a negative one.
  for (const [entrance, exit] of routes) {
    // If the latest camera is before this car's entrance, so are all the others.
    if (entrance > latestCamera) {
      latestCamera = exit;
      cameras++;
    }
  }
  return cameras;
}
