//! A game as a table: a row per throw, then the total.

use problem_spec::say;

use crate::{
    Game,
    throw::{score, with_factors},
};

pub fn steps(game: &Game) -> String {
    let throws = game.throws();
    let mut table = say!(
        "throw  power        option  next throw  value\n",
        "기회   거듭제곱     옵션    다음 기회    점수\n"
    );
    for (throw, factor) in with_factors(&throws) {
        let (points, power) = (throw.points, throw.power());
        let option = match throw.option {
            Some(option) => format!("{option} ×{}", throw.multiplier()),
            None => String::new(),
        };
        table += &row(
            &throw.to_string(),
            &format!("{points}^{power} = {}", points.pow(power)),
            &option,
            if factor == 2 { "* ×2" } else { "" },
            &(throw.value() * factor).to_string(),
        );
    }
    let total = score(&throws);
    table + &say!("total{total:>40}\n", "합계 {total:>40}\n")
}

fn row(throw: &str, power: &str, option: &str, next: &str, value: &str) -> String {
    format!("{throw:<7}{power:<13}{option:<8}{next:<12}{value:>5}\n")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::{Game, Spec};

    #[test]
    fn shows_what_each_option_does() {
        assert_eq!(
            Spec::explain(&Game::new("10T#2D*3S").unwrap()),
            "\
throw  power        option  next throw  value
10T#   10^3 = 1000  # ×-1   * ×2        -2000
2D*    2^2 = 4      * ×2                    8
3S     3^1 = 3                              3
total                                   -1989
"
        );
    }
}
