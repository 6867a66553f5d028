//! # Claw machine
//!
//! `board` is a square of dolls seen from the side, with its top row first. Equal numbers
//! are dolls of one kind, and 0 is an empty square. Each of `moves` is a column, counted
//! from 1. The claw lifts that column's top doll, if it has any, onto a pile in a basket.
//! Whenever a doll lands on one of its own kind, both vanish. Return how many dolls vanish.
//!
//! ## Hints
//!
//! 1. With 1,000 moves and 30 rows, you can play the game as it is told. When two dolls
//!    have vanished, which doll does the next one land on?
//!
//! 2. On the latest that is still there, so the basket is a stack. Compare each doll with
//!    its top: if they are alike, pop and count two, and otherwise push.
//!
//! ## Which to use
//!
//! Write `lower-the-claw`. `columns-as-stacks` saves looking down a column again and again,
//! which would matter on a much taller board. `vanish-afterwards` is only a check.

pub mod cases;

/// List all the dolls that are lifted, and then strike out equal neighbours.
///
/// What the claw lifts does not depend on the basket. Striking out the leftmost pair each
/// time removes the pairs in the order in which the game does.
///
/// O(m · (m + n)) time, O(m) space, where n is the board's side and m the number of moves.
fn vanish_afterwards(board: &[Vec<usize>], moves: &[usize]) -> usize {
    let mut lifted = Vec::new();
    for (turn, &column) in moves.iter().enumerate() {
        let earlier_visits = moves[..turn].iter().filter(|&&at| at == column).count();
        let squares = board.iter().map(|row| row[column - 1]);
        lifted.extend(squares.filter(|&doll| doll != 0).nth(earlier_visits));
    }
    let at_first = lifted.len();
    while let Some(left) = lifted.windows(2).position(|pair| pair[0] == pair[1]) {
        lifted.drain(left..left + 2);
    }
    at_first - lifted.len()
}

/// Turn each column into a stack, so that a move is one pop.
///
/// A column gives up its dolls from the top, so they are pushed from the bottom row up.
///
/// O(n² + m) time, O(n²) space, where n is the board's side and m the number of moves.
fn columns_as_stacks(board: &[Vec<usize>], moves: &[usize]) -> usize {
    let mut columns = vec![Vec::new(); board.len()];
    for row in board.iter().rev() {
        for (column, &doll) in columns.iter_mut().zip(row) {
            if doll != 0 {
                column.push(doll);
            }
        }
    }
    let mut basket = Vec::new();
    let mut vanished = 0;
    for doll in moves.iter().filter_map(|column| columns[column - 1].pop()) {
        match basket.pop_if(|top| *top == doll) {
            Some(_) => vanished += 2,
            None => basket.push(doll),
        }
    }
    vanished
}

/// Look down the column for its first doll, and keep the basket as a stack.
///
/// A new doll touches only the top of the pile. Once a pair is popped, the doll below it
/// is the top again, and can vanish with a later one.
///
/// O(n² + m · n) time, O(n²) space, where n is the board's side and m the number of moves.
fn lower_the_claw(board: &[Vec<usize>], moves: &[usize]) -> usize {
    let mut board = board.to_vec();
    let mut basket = Vec::new();
    let mut vanished = 0;
    for column in moves.iter().map(|number| number - 1) {
        let Some(row) = board.iter_mut().find(|row| row[column] != 0) else {
            continue;
        };
        let doll = row[column];
        row[column] = 0;
        if basket.last() == Some(&doll) {
            basket.pop();
            vanished += 2;
        } else {
            basket.push(doll);
        }
    }
    vanished
}
