// Count the edges into and out of each vertex: a bar's end has 0 out, an eight's middle 2.
/** @param {number[][]} edges */
function solution(edges) {
  const highest = edges.reduce((most, [from, to]) => Math.max(most, from, to), 0);
  const waysIn = new Int32Array(highest + 1);
  const waysOut = new Int32Array(highest + 1);
  for (const [from, to] of edges) {
    waysOut[from]++;
    waysIn[to]++;
  }
  let created = 0;
  let bars = 0;
  let eights = 0;
  for (let vertex = 1; vertex <= highest; vertex++) {
    if (waysIn[vertex] === 0) {
      // The start of a bar and a number not in use come here too.
      if (waysOut[vertex] >= 2) created = vertex;
    } else if (waysOut[vertex] === 0) {
      bars++;
    } else if (waysOut[vertex] === 2) {
      eights++;
    }
  }
  // The new vertex has one edge for each graph.
  return [created, waysOut[created] - bars - eights, bars, eights];
}
