//! The two maps and their overlay side by side: first as bits, then as walls.

use problem_spec::{pick, say};

use crate::Maps;

pub fn steps(maps: &Maps) -> String {
    let n = maps.n();
    let digits = (u16::MAX >> (16 - n)).to_string().len();
    let bits = |row: u16| format!("{row:>digits$} {row:0n$b}");
    let walls = |row: u16| {
        let cells = format!("{row:0n$b}").replace('1', "#").replace('0', "·");
        format!("{:digits$} {cells}", "")
    };
    let heading = |name: &str| format!("{:digits$} {name}", "");
    let width = bits(0).len().max(heading("arr1").len());
    let line = |[first, second, overlay]: [String; 3], [or, is]: [char; 2]| {
        format!("{first:width$}  {or}  {second:width$}  {is}  {overlay}\n")
    };

    let mut picture = line(
        ["arr1", "arr2", pick("overlay", "겹친 지도")].map(heading),
        [' ', ' '],
    );
    for (first, second) in maps.rows() {
        picture += &line([first, second, first | second].map(bits), ['|', '=']);
    }
    picture += "\n";
    for (first, second) in maps.rows() {
        picture += &line([first, second, first | second].map(walls), [' ', ' ']);
    }
    picture
        + &say!(
            "\n# is a wall and · is a space.\n",
            "\n벽은 #, 공백은 · 기호로 나타냈습니다.\n"
        )
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use problem_spec::Problem;

    use crate::{Maps, Spec};

    #[test]
    fn shows_the_bits_and_the_spaces() {
        let maps = Maps::new(4, &[9, 0, 3, 12], &[3, 0, 1, 6]).unwrap();
        let picture = "   arr1        arr2        overlay
 9 1001  |   3 0011  =  11 1011
 0 0000  |   0 0000  =   0 0000
 3 0011  |   1 0001  =   3 0011
12 1100  |   6 0110  =  14 1110

   #··#        ··##        #·##
   ····        ····        ····
   ··##        ···#        ··##
   ##··        ·##·        ###·

# is a wall and · is a space.
";
        assert_eq!(Spec::explain(&maps), picture);
    }
}
