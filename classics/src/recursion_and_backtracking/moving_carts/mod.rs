//! # Moving carts
//!
//! In the grid `maze`, a red cart must go from 1 to 3, and a blue cart from 2 to 4. A 5 is a
//! wall and a 0 is empty. In each turn both carts step up, down, left or right at once, but
//! a cart that is on its goal stays there for good. No cart may enter a square where it has
//! itself been, and the two may neither end a turn on one square nor swap squares. Return
//! the fewest turns that bring both to their goals, or 0 if that cannot be done.
//!
//! ## Hints
//!
//! 1. There are at most 16 squares, so a cart takes at most 15 steps. Is it enough to know
//!    where the two carts are, to tell which moves are left?
//!
//! 2. No, each cart's trail matters too. Try all 16 pairs of steps in each turn by
//!    backtracking, with a record of visited squares for each cart. An arrived cart's only
//!    step is to stay.
//!
//! ## Which to use
//!
//! Write `backtracking`, or `breadth-first` if you are at home with bit masks: it stops at
//! the first solution, but holds many states at once. `pair-up-routes` is only a check.

pub mod cases;

use std::collections::VecDeque;

/// A row and a column.
type Square = (usize, usize);

const RED_START: usize = 1;
const BLUE_START: usize = 2;
const RED_GOAL: usize = 3;
const BLUE_GOAL: usize = 4;
const WALL: usize = 5;

/// List each cart's routes as if it were alone, and play every pair of them together.
///
/// O(r² · s) time, O(r · s) space, where s is the number of squares and r the most routes
/// that one cart has, counting those that lead nowhere.
fn pair_up_routes(maze: &[Vec<usize>]) -> usize {
    let red_routes = routes(maze, &[find(maze, RED_START)], RED_GOAL);
    let blue_routes = routes(maze, &[find(maze, BLUE_START)], BLUE_GOAL);
    // Once its route is over, a cart stays on the last square.
    let at = |route: &[Square], turn: usize| route[turn.min(route.len() - 1)];
    let mut solutions = Vec::new();
    for red in &red_routes {
        for blue in &blue_routes {
            let turns = red.len().max(blue.len()) - 1;
            let do_collide = (1..=turns).any(|turn| {
                let now = (at(red, turn), at(blue, turn));
                now.0 == now.1 || now == (at(blue, turn - 1), at(red, turn - 1))
            });
            if !do_collide {
                solutions.push(turns);
            }
        }
    }
    solutions.into_iter().min().unwrap_or(0)
}

/// All the routes to `goal` that begin with `so_far`.
fn routes(maze: &[Vec<usize>], so_far: &[Square], goal: usize) -> Vec<Vec<Square>> {
    let (y, x) = so_far[so_far.len() - 1];
    if maze[y][x] == goal {
        return vec![so_far.to_vec()];
    }
    let mut found = Vec::new();
    for (row, numbers) in maze.iter().enumerate() {
        for (column, &number) in numbers.iter().enumerate() {
            let is_beside = row.abs_diff(y) + column.abs_diff(x) == 1;
            if is_beside && number != WALL && !so_far.contains(&(row, column)) {
                found.extend(routes(maze, &[so_far, &[(row, column)]].concat(), goal));
            }
        }
    }
    found
}

/// Search breadth first over the two carts with their trails, up to the first solution.
///
/// States come out of the queue in order of their turns. Two of them with the carts on the
/// same squares may have different trails, so neither can be dropped as already seen.
///
/// O(9ˢ) time, O(9ˢ) space, where s is the number of squares.
fn breadth_first(maze: &[Vec<usize>]) -> usize {
    let (red, blue) = carts_at_the_start(maze);
    let mut queue = VecDeque::from([(red, blue, 0)]);
    while let Some((red, blue, turns)) = queue.pop_front() {
        if red.has_arrived() && blue.has_arrived() {
            return turns;
        }
        for (red, blue) in after_one_turn(maze, red, blue) {
            queue.push_back((red, blue, turns + 1));
        }
    }
    0
}

/// Try every pair of steps in each turn, and drop a plan that cannot beat the best so far.
///
/// A cart cannot wait, so it may need a detour to let the other pass, and the shortest way
/// for each alone is no guide. After its first step, a cart has at most three to choose from.
///
/// O(9ˢ) time, O(s) space, where s is the number of squares.
fn backtracking(maze: &[Vec<usize>]) -> usize {
    let (red, blue) = carts_at_the_start(maze);
    let mut fewest = None;
    search(maze, red, blue, 0, &mut fewest);
    fewest.unwrap_or(0)
}

fn search(maze: &[Vec<usize>], red: Cart, blue: Cart, turns: usize, fewest: &mut Option<usize>) {
    if fewest.is_some_and(|fewest| turns >= fewest) {
        return;
    }
    if red.has_arrived() && blue.has_arrived() {
        *fewest = Some(turns);
        return;
    }
    for (red, blue) in after_one_turn(maze, red, blue) {
        search(maze, red, blue, turns + 1, fewest);
    }
}

/// The pairs of steps that the rules allow. One cart may enter the square that the other leaves.
fn after_one_turn(maze: &[Vec<usize>], red: Cart, blue: Cart) -> Vec<(Cart, Cart)> {
    let blue_steps = blue.steps(maze);
    let mut pairs = Vec::new();
    for next_red in red.steps(maze) {
        for &next_blue in &blue_steps {
            let do_swap = next_red.square == blue.square && next_blue.square == red.square;
            if next_red.square != next_blue.square && !do_swap {
                pairs.push((next_red, next_blue));
            }
        }
    }
    pairs
}

/// A step makes a new copy of a cart, so there is nothing to undo.
#[derive(Clone, Copy)]
struct Cart {
    square: Square,
    goal: Square,
    /// One bit for each square that it has left.
    trail: u16,
}

impl Cart {
    fn has_arrived(self) -> bool {
        self.square == self.goal
    }

    /// What it can be after one turn, if the other cart is not in its way.
    fn steps(self, maze: &[Vec<usize>]) -> Vec<Self> {
        if self.has_arrived() {
            return vec![self];
        }
        let bit = |y: usize, x: usize| 1 << (4 * y + x);
        let (y, x) = self.square;
        let trail = self.trail | bit(y, x);
        // A step back from 0 wraps round to a huge index, which is off the grid too.
        [
            (y + 1, x),
            (y, x + 1),
            (y.wrapping_sub(1), x),
            (y, x.wrapping_sub(1)),
        ]
        .into_iter()
        .filter(|&(y, x)| y < maze.len() && x < maze[y].len())
        .filter(|&(y, x)| maze[y][x] != WALL && trail & bit(y, x) == 0)
        .map(|square| Self {
            square,
            trail,
            ..self
        })
        .collect()
    }
}

fn carts_at_the_start(maze: &[Vec<usize>]) -> (Cart, Cart) {
    let cart = |start, goal| Cart {
        square: find(maze, start),
        goal: find(maze, goal),
        trail: 0,
    };
    (cart(RED_START, RED_GOAL), cart(BLUE_START, BLUE_GOAL))
}

fn find(maze: &[Vec<usize>], mark: usize) -> Square {
    (0..maze.len())
        .find_map(|y| Some((y, maze[y].iter().position(|&number| number == mark)?)))
        .expect("each mark is in the maze")
}
