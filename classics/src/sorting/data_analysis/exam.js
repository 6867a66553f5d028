// Turn both names into indices, then filter by one and sort by the other.
const COLUMNS = ["code", "date", "maximum", "remain"];

/**
 * @param {number[][]} data
 * @param {string} ext
 * @param {number} val_ext
 * @param {string} sort_by
 */
function solution(data, ext, val_ext, sort_by) {
  const tested = COLUMNS.indexOf(ext);
  const key = COLUMNS.indexOf(sort_by);
  // In yyyymmdd the earlier day is the smaller number, so dates are no special case.
  return data.filter((row) => row[tested] < val_ext).sort((a, b) => a[key] - b[key]);
}
