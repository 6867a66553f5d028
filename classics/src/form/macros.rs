//! The two macros that tie a classic's plain functions together.

/// Ends a classic's `cases.rs`. It takes the file's `rules`, `EXAMPLES`, `traps` and
/// `random` by those names, and defines `Input`, the tuple of the arguments.
/// `docs/classics.md` says what each line means.
macro_rules! classic {
    (
        number: $number:literal;
        title: $title:literal;
        $(formerly: $former_title:literal;)?
        level: $level:literal;
        $(has_efficiency_tests: $has_efficiency_tests:literal;)?
        solution($($parameter:ident: $type:ty),+) -> $answer:ty;
        approaches: [$($approach:ident $(if $condition:expr)?),+];
        exam_exponent: $exam_exponent:expr;
        size: $size:expr, in $sizes:expr;
        $(size_name: $size_name:expr;)?
        shapes: [$($shape:ident),*];
        $(timed_up_to: $timed_up_to:expr;)?
        $(draws: $draws:expr;)?
        $(every_input: $every_input:ident;)?
        $(untested_by_site: $untested:expr;)?
        $(too_wide_for_javascript: $too_wide:expr;)?
    ) => {
        #[allow(unused_parens)]
        type Input = ($($type),+);

        // Parameters have the site's names, such as `K`, and one alone is no tuple.
        #[allow(non_snake_case, unused_parens, unused_variables)]
        pub const DEFINITION: $crate::form::Definition = {
            use $crate::form::{self, Argument, json};

            struct Arguments(Input);
            type Solve = for<'a> fn($(<$type as Argument>::Lent<'a>),+) -> $answer;
            const APPROACHES: &[Solve] = &[$($approach as Solve),+];

            impl Arguments {
                fn lend(&self) -> ($(<$type as Argument>::Lent<'_>),+) {
                    let ($($parameter),+) = &self.0;
                    ($($parameter.lend()),+)
                }

                fn solve(&self, approach: usize) -> $answer {
                    let ($($parameter),+) = self.lend();
                    APPROACHES[approach]($($parameter),+)
                }
            }

            fn erased(input: Input) -> Box<dyn form::Input> {
                Box::new(Arguments(input))
            }

            impl form::Input for Arguments {
                fn json(&self) -> String {
                    let ($($parameter),+) = &self.0;
                    json::write(&($($parameter,)+))
                }

                fn size(&self) -> usize {
                    let ($($parameter),+) = self.lend();
                    $size
                }

                fn check(&self) -> form::Rules {
                    let ($($parameter),+) = self.lend();
                    let mut check = form::Rules::new();
                    rules(&mut check, $($parameter),+);
                    check
                }

                fn suits(&self, approach: usize) -> bool {
                    let ($($parameter),+) = self.lend();
                    [$(given_or!($($condition)?; true)),+][approach]
                }

                fn answer(&self, approach: usize) -> String {
                    json::write(&self.solve(approach))
                }

                fn run(&self, approach: usize) {
                    std::hint::black_box(self.solve(approach));
                }

                fn is_untested_by_site(&self) -> bool {
                    let ($($parameter),+) = self.lend();
                    given_or!($($untested)?; false)
                }

                fn is_too_wide_for_javascript(&self) -> bool {
                    let ($($parameter),+) = self.lend();
                    given_or!($($too_wide)?; false)
                }
            }

            form::Definition {
                number: $number,
                title: $title,
                former_title: given_or!($(Some($former_title))?; None),
                level: $level,
                has_efficiency_tests: given_or!($($has_efficiency_tests)?; false),
                answer_type: std::any::TypeId::of::<$answer>(),
                exam_exponent: $exam_exponent,
                parameters: &[$((stringify!($parameter), <$type as Argument>::KIND)),+],
                approaches: &[$((stringify!($approach), stringify!($($condition)?))),+],
                examples: EXAMPLES,
                traps,
                size: stringify!($size),
                size_name: given_or!($(Some(|| $size_name))?; None),
                sizes: $sizes,
                timed_up_to: given_or!($($timed_up_to)?; 1000),
                draws: given_or!($($draws)?; |_| usize::MAX),
                shapes: &[
                    form::Shape { function: "random", generate: |n, rng| erased(random(n, rng)) },
                    $(form::Shape {
                        function: stringify!($shape),
                        generate: |n, rng| erased($shape(n, rng)),
                    }),*
                ],
                every_input: given_or!($(|| $every_input().into_iter().map(erased).collect())?; Vec::new),
                read: |values| {
                    let mut values = values.iter();
                    let mut next = || values.next().unwrap_or(&serde_json::Value::Null);
                    Ok(erased(($(json::read::<$type>(stringify!($parameter), next())?),+)))
                },
            }
        };
    };
}

/// What an optional line of `classic!` gives, or else its default.
macro_rules! given_or {
    (; $default:expr) => {
        $default
    };
    ($given:expr; $default:expr) => {
        $given
    };
}

/// Declares the classics of one technique, and gives each its tests.
macro_rules! technique {
    (name: $technique:expr; classics: [$($name:ident),+ $(,)?];) => {
        use problem_spec::pick;

        $(mod $name;)+

        pub const TECHNIQUE: $crate::Technique = $crate::Technique {
            name: || $technique,
            classics: &[$($crate::Classic {
                module: stringify!($name),
                source: include_str!(concat!(stringify!($name), "/mod.rs")),
                korean_lesson: include_str!(concat!(stringify!($name), "/lesson.ko.md")),
                exam_files: [
                    ("java", include_str!(concat!(stringify!($name), "/exam.java"))),
                    ("py", include_str!(concat!(stringify!($name), "/exam.py"))),
                    ("js", include_str!(concat!(stringify!($name), "/exam.js"))),
                ],
                definition: $name::cases::DEFINITION,
            }),+],
        };

        #[cfg(test)]
        mod tests {
            $(mod $name {
                use $crate::form::{checks, lesson_checks};

                #[test]
                fn every_approach_gives_the_examples_answers() {
                    checks::examples(stringify!($name));
                }

                #[test]
                fn inputs_are_valid_and_approaches_agree() {
                    checks::inputs(stringify!($name));
                }

                #[test]
                fn the_folder_has_all_its_parts() {
                    checks::parts(stringify!($name));
                }

                #[test]
                fn the_lesson_agrees_with_the_code() {
                    lesson_checks::lesson(stringify!($name));
                }
            })+
        }
    };
}
