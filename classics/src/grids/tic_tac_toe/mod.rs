//! # Tic-tac-toe alone
//!
//! `O` and `X` mark empty squares of a 3 × 3 board by turns, `O` first. The game stops when a
//! row, a column or a diagonal has three equal marks, or the board is full. In `board`, `.` is
//! an empty square. Return 1 if it can occur in such a game, finished or not, and otherwise 0.
//!
//! ## Hints
//!
//! 1. Nine squares allow any method. The board does not show the order of the moves, but can
//!    you tell from it who moved last?
//!
//! 2. There are as many `O` as `X` if `X` moved last, one more if `O` did, and no other count is
//!    possible. A line ends the game, so only the last to move may have one.
//!
//! ## Which to use
//!
//! Write `who-moved-last`. If you doubt that your conditions cover every board,
//! `replay-the-game` needs none, and is quick enough too.

pub mod cases;

/// Play every game that uses only the marks on the board, and see whether one uses them all.
///
/// O(n!) time, O(n) space, where n is the number of marks.
fn replay_the_game(board: &[String]) -> usize {
    let squares = board.concat();
    let player = |mark: char| Player {
        played: 0,
        unplayed: squares
            .match_indices(mark)
            .map(|(square, _)| 1 << square)
            .sum(),
    };
    usize::from(can_finish(player('O'), player('X')))
}

/// Two sets of squares, with a bit for each square.
#[derive(Clone, Copy)]
struct Player {
    played: u16,
    unplayed: u16,
}

fn can_finish(mover: Player, other: Player) -> bool {
    // An octal digit is three bits, and so one row of the board.
    const WINS: [u16; 8] = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];
    if mover.unplayed == 0 && other.unplayed == 0 {
        return true;
    }
    if WINS.iter().any(|win| win & !other.played == 0) {
        return false;
    }
    let squares = (0..9).map(|square| 1 << square);
    squares.filter(|bit| mover.unplayed & bit != 0).any(|bit| {
        let after_move = Player {
            played: mover.played | bit,
            unplayed: mover.unplayed ^ bit,
        };
        can_finish(other, after_move)
    })
}

/// Tell from the counts who moved last, and check that the other has no line.
///
/// Nothing else can be wrong. If the last to move has a line, play one of its squares last,
/// and the game does not stop early. A player has at most five marks, so two lines of
/// theirs share a square, and one move can complete both.
///
/// O(1) time, O(1) space.
fn who_moved_last(board: &[String]) -> usize {
    const LINES: [[usize; 3]; 8] = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [2, 4, 6],
    ];
    let squares: Vec<char> = board.concat().chars().collect();
    let count = |mark| squares.iter().filter(|&&square| square == mark).count();
    let has_line = |mark| {
        LINES
            .iter()
            .any(|line| line.iter().all(|&place| squares[place] == mark))
    };
    let is_possible = match count('O').checked_sub(count('X')) {
        Some(0) => !has_line('O'),
        Some(1) => !has_line('X'),
        _ => false,
    };
    usize::from(is_possible)
}
