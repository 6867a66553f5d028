// Put each task on a stack, and spend the time until the next start on the top.
/** @param {string[][]} plans */
function solution(plans) {
  const tasks = plans.map(([name, start, playtime]) => ({
    name,
    start: Number(start.slice(0, 2)) * 60 + Number(start.slice(3)),
    left: Number(playtime),
  }));
  tasks.sort((a, b) => a.start - b.start);
  const unfinished = [];
  const finished = [];
  for (const [index, task] of tasks.entries()) {
    unfinished.push(task);
    // After the last start, there is time for everything.
    let gap = index + 1 < tasks.length ? tasks[index + 1].start - task.start : Infinity;
    while (unfinished.length > 0) {
      const top = unfinished[unfinished.length - 1];
      if (top.left > gap) {
        top.left -= gap;
        break;
      }
      gap -= top.left;
      finished.push(top.name);
      unfinished.pop();
    }
  }
  return finished;
}
