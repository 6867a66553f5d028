//! Giving C++'s `long` the 64 bits that it has on the site.
//!
//! On Windows a `long` has 32 bits, so a right solution that keeps a large sum in one
//! would overflow, and be called wrong. So in the judge's copy of the file, `long` becomes
//! `long long`, and so do its literals, functions and limits. No line moves.

use super::cpp::CPP;
use crate::runner::only_code::{self, Piece};

/// The words that can stand together in a type, as in `unsigned long int`.
const TYPE_WORDS: &[&str] = &["long", "int", "signed", "unsigned", "const", "double"];

const WIDER_NAMES: &[(&str, &str)] = &[
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("to_ulong", "to_ullong"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

pub fn widened(source: &str) -> String {
    let widen = |piece| match piece {
        Piece::Code(code) => widened_code(code),
        Piece::Comment(comment) => comment.to_owned(),
        Piece::String(string) => string.replace("%ld", "%lld").replace("%lu", "%llu"),
    };
    let pieces = only_code::pieces(source, CPP.comments, CPP.quotes);
    pieces.into_iter().map(widen).collect()
}

fn widened_code(code: &str) -> String {
    // Words, and what lies between them, in turn.
    let is_in_a_word = |character: &char| character.is_alphanumeric() || *character == '_';
    let characters: Vec<char> = code.chars().collect();
    let runs = characters.chunk_by(|a, b| is_in_a_word(a) == is_in_a_word(b));
    let tokens: Vec<String> = runs.map(String::from_iter).collect();

    let mut widened = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let wider_name = WIDER_NAMES.iter().find(|(name, _)| name == token);
        // In `1.0L`, the L stands for `long double`.
        let is_a_fraction = widened.ends_with('.');
        if token == "long" && is_a_lone_long(&tokens, at) {
            // A cast such as `long(a)` needs the type as one word.
            let is_a_cast = tokens
                .get(at + 1)
                .is_some_and(|next| next.trim_start().starts_with(['(', '{']));
            widened += if is_a_cast {
                "decltype(0LL)"
            } else {
                "long long"
            };
        } else if let Some((_, wider)) = wider_name {
            widened += wider;
        } else if is_a_long_literal(token) && !is_a_fraction {
            widened += &token.replace(['l', 'L'], "LL");
        } else {
            widened += token;
        }
    }
    widened
}

/// False for each `long` in `long long` and `long double`.
fn is_a_lone_long(tokens: &[String], at: usize) -> bool {
    // A line break ends the type, as it does after `#define ll long long`.
    let is_a_space = |token: &str| token.trim_matches([' ', '\t']).is_empty();
    let is_of_the_type =
        |token: &&String| is_a_space(token) || TYPE_WORDS.contains(&token.as_str());
    let before = tokens[..at].iter().rev().take_while(is_of_the_type);
    let after = tokens[at + 1..].iter().take_while(is_of_the_type);
    before
        .chain(after)
        .all(|word| word != "long" && word != "double")
}

/// Such as `1L` or `0xFFul`, but not `1LL` or `1e9L`.
fn is_a_long_literal(word: &str) -> bool {
    let digits = word.trim_end_matches(['l', 'L', 'u', 'U']);
    let is_an_integer = digits.parse::<u64>().is_ok() || digits.starts_with("0x");
    is_an_integer && word.matches(['l', 'L']).count() == 1
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::widened;

    #[test]
    fn a_long_is_widened_with_its_literals_and_functions() {
        assert_eq!(
            widened(
                "// too long\nlong int a = max(stol(s), 1L << 40); vector<unsigned long> b{0xFul};"
            ),
            "// too long\nlong long int a = max(stoll(s), 1LL << 40); vector<unsigned long long> b{0xFuLL};"
        );
        assert_eq!(
            widened(r#"printf("%ld", LONG_MAX)"#),
            r#"printf("%lld", LLONG_MAX)"#
        );
        assert_eq!(
            widened("#define ll long long\nlong a = long(b) * (long)c;"),
            "#define ll long long\nlong long a = decltype(0LL)(b) * (long long)c;"
        );
    }

    #[test]
    fn nothing_else_is_changed() {
        let code = r#"long  long a = 1LL; long unsigned long b; long double c = 1.0L + 1e9L;
            string longest = "long 1L"; char l = 'l'; int a1l; /* long */"#;
        assert_eq!(widened(code), code);
    }
}
