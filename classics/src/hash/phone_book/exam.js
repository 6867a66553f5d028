// Sort the numbers as text, and compare each with the next.
/** @param {string[]} phone_book */
function solution(phone_book) {
  // Sorted as text, the numbers that start with one come straight after it.
  phone_book.sort();
  for (let next = 1; next < phone_book.length; next++) {
    if (phone_book[next].startsWith(phone_book[next - 1])) return false;
  }
  return true;
}
