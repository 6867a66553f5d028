// Count the combinations of each sorted order, and keep the commonest of each size.
/**
 * @param {string[]} orders
 * @param {number[]} course
 */
function solution(orders, course) {
  const menus = [];
  for (const size of course) {
    /** @type {Map<string, number>} */
    const guests = new Map();
    // Sorting gives "AB" and "BA" the same key.
    for (const order of orders) count([...order].sort(), size, "", guests);
    // The 2 leaves out what only one guest ordered.
    const most = Math.max(2, ...guests.values());
    for (const [menu, times] of guests) {
      if (times === most) menus.push(menu);
    }
  }
  return menus.sort();
}

/**
 * @param {string[]} dishes
 * @param {number} size
 * @param {string} menu
 * @param {Map<string, number>} guests
 */
function count(dishes, size, menu, guests) {
  if (menu.length === size) {
    guests.set(menu, (guests.get(menu) ?? 0) + 1);
    return;
  }
  dishes.forEach((dish, i) => count(dishes.slice(i + 1), size, menu + dish, guests));
}
