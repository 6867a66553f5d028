//! How a build or a call went wrong, and what is wrong with the machine.

use std::{error::Error, fmt};

use problem_spec::say;

use super::reading::parameter_list;
use crate::{
    runner::{
        BadAccess, BadAccessKind, Exit, Fault, Install, Interrupted, LikelyCause, MAX_REPLY,
        MachineError, Missing, Package, Remark,
    },
    text::{clipped, printable},
};

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Misfit(message) if message.is_empty() => say!(
            "the parameters of `solution` do not fit the arguments",
            "`solution`의 매개변수가 입력값과 맞지 않습니다"
        ),
        // In other languages, a variable that is not set is no error.
        Fault::Exception(message) if message.contains("os.environ[") => say!(
            "{message}\nJudged code gets none of your environment variables.",
            "{message}\n채점할 코드에는 사용자의 환경 변수를 넘기지 않습니다."
        ),
        Fault::Invalid(message) | Fault::Exception(message) | Fault::Misfit(message) => {
            message.clone()
        }
        Fault::NoFunction { file, function } => {
            let file = printable(file);
            say!(
                "{file} has no function named `{function}`",
                "{file} 파일에 `{function}` 함수가 없습니다"
            )
        }
        Fault::Uncallable { file, cause } => {
            let file = printable(file);
            say!(
                "{file} compiles, but has no `solution` that can be called.\n\
                 It needs one such function, on numbers, booleans, strings or arrays.\n{cause}",
                "{file} 파일은 컴파일되지만 호출할 수 있는 `solution`이 없습니다.\n\
                 숫자, 불리언, 문자열, 배열을 받는 함수가 하나 있어야 합니다.\n{cause}"
            )
        }
        Fault::CompileTimeout(limit) => {
            let seconds = limit.as_secs();
            say!(
                "compiling took more than {seconds} s",
                "컴파일이 {seconds}초 안에 끝나지 않았습니다"
            )
        }
        Fault::Died { errors, exit } => format!("{errors}\n{}", ending(exit)).trim().into(),
        Fault::Denied(cause) => format!("{}\n{}", self::fault(cause), denied()),
        Fault::BadAccess(access) => bad_access(access),
        Fault::AnswerTooLong => {
            let limit = MAX_REPLY >> 20;
            say!(
                "The answer is longer than {limit} MiB, which is the most that is read.",
                "반환값이 너무 큽니다(최대 {limit} MiB)."
            )
        }
        Fault::Timeout { limit, .. } => {
            let seconds = limit.as_secs_f64();
            say!(
                "It did not finish within {seconds} s.",
                "{seconds}초 안에 끝나지 않았습니다."
            )
        }
    }
}

fn bad_access(BadAccess { kind, file, line }: &BadAccess) -> String {
    let what = match kind {
        BadAccessKind::Outside => say!(
            "Out of bounds: it reads or writes outside an array, a vector or a string.",
            "범위를 벗어난 접근: 배열, vector, string의 바깥을 읽거나 씁니다."
        ),
        BadAccessKind::Empty => say!(
            "Out of bounds: it reads or removes an element of an empty container.",
            "범위를 벗어난 접근: 빈 컨테이너의 원소를 읽거나 꺼냅니다."
        ),
        BadAccessKind::Freed => say!(
            "It uses memory that is gone, as through a reference kept over a `push` or `pop`.",
            "해제된 메모리에 접근합니다(예: `push`나 `pop` 전에 얻어 둔 참조나 반복자)."
        ),
        BadAccessKind::Unknown => say!(
            "A check of the compiler's or the library's failed, most often on an index.",
            "컴파일러나 표준 라이브러리의 검사에 걸렸습니다. 대개 인덱스 범위 초과입니다."
        ),
    };
    let place = line.as_ref().map_or_else(String::new, |(number, code)| {
        let place = printable(&format!("{file}:{number}: {}", code.replace('\t', " ")));
        clipped(&place, 160) + "\n"
    });
    say!(
        "{what}\n{place}C++ does not check this, so the site may not notice. The result is luck.",
        "{what}\n{place}C++는 범위를 검사하지 않아서 사이트에서는 우연히 통과할 수도 있습니다."
    )
}

fn denied() -> String {
    say!(
        "It was denied access: judged code is confined to a temporary folder, away from\n\
         your files and the network. If you trust it, add --unconfined.",
        "접근이 차단되었습니다. 채점할 코드는 임시 폴더에 격리되어 사용자의 파일과\n\
         네트워크를 쓸 수 없습니다. 믿을 수 있는 코드라면 --unconfined를 붙이세요."
    )
}

fn ending(Exit { status, cause }: &Exit) -> String {
    let cause = match cause {
        None => String::new(),
        Some(LikelyCause::BadAccess) => say!(
            "That is a bad memory access, a stack overflow or too much memory.",
            "잘못된 메모리 접근, 스택 오버플로, 메모리 초과 중 하나입니다."
        ),
        Some(LikelyCause::DivisionByZero) => say!(
            "That is most often a division by zero.",
            "대개 0으로 나눈 경우입니다."
        ),
        Some(LikelyCause::FailedCheck) => say!(
            "That is most often a failed check: an index out of range, an overflow, a nil that was \
             unwrapped, too much memory or a missing `return`.",
            "대개 인덱스 범위 초과, 오버플로, nil 강제 언래핑, 메모리 초과, `return` 누락 중\n하나입니다."
        ),
        Some(LikelyCause::Killed) => say!(
            "That is most often the machine running out of memory.",
            "대개 컴퓨터의 메모리가 바닥난 경우입니다."
        ),
        Some(LikelyCause::Abort) => say!(
            "That is an abort, as after an uncaught exception or too much memory.",
            "처리하지 않은 예외나 메모리 초과 등으로 강제 종료되었습니다."
        ),
        Some(LikelyCause::MissingDll) => say!(
            "A DLL that it needs is missing or too old.",
            "필요한 DLL이 없거나 너무 오래되었습니다."
        ),
    };
    say!(
        "The process ended with {status}.\n{cause}",
        "프로세스가 종료되었습니다({status}).\n{cause}"
    )
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Redefined(2) => say!(
            "`solution` is defined twice, and the last one was judged.",
            "`solution`이 두 번 정의되어 있어서 마지막 것을 채점했습니다."
        ),
        Remark::Redefined(times) => say!(
            "`solution` is defined {times} times, and the last one was judged.",
            "`solution`이 {times}번 정의되어 있어서 마지막 것을 채점했습니다."
        ),
        Remark::WantedInput => say!(
            "Standard input is empty: the arguments come through `solution`. Delete the line that \
             reads it, or move it to the end of the file.",
            "입력값은 `solution`의 인자로 들어오고 표준 입력은 비어 있습니다. 표준 입력을 읽는 줄은 \
             지우거나 파일 맨 끝으로 옮기세요."
        ),
        Remark::WholeProgram => say!(
            "This is a program that reads standard input, as those for Baekjoon do. Only a \
             function `solution` can be judged.",
            "백준 풀이처럼 표준 입력을 읽는 프로그램입니다. `solution` 함수가 있는 풀이만 채점할 수 있습니다."
        ),
        Remark::Reordered(names) => {
            let names = parameter_list(names);
            say!(
                "`solution` has its parameters in another order than the example table. The arguments \
                 were matched by name, and passed as {names}. Inputs are shown in the table's order.",
                "`solution`의 매개변수 순서가 입출력 예 표와 달라서, 이름을 보고 {names} 순서로 \
                 넘겼습니다. 입력값은 표의 순서대로 표시합니다."
            )
        }
        Remark::Rounded => say!(
            "An argument or an answer passes 2^53, above which JavaScript's numbers are not \
             exact. An answer can be a BigInt. An argument that large arrives rounded.",
            "입력값이나 답이 2^53을 넘어서 JavaScript의 숫자로는 정확히 나타낼 수 없습니다. 답은 \
             BigInt로 반환해도 됩니다. 그만큼 큰 입력값은 반올림된 채로 들어옵니다."
        ),
        Remark::NotUtf8 => say!(
            "The file is not UTF-8, so some of its characters were lost: save it as UTF-8.",
            "파일 인코딩이 UTF-8이 아니어서 일부 글자가 깨졌습니다. UTF-8로 저장하세요."
        ),
        Remark::BoundsUnchecked => say!(
            "Accesses out of bounds were not looked for: no build with checks works with this compiler.",
            "이 컴파일러에서는 범위 검사를 켠 빌드가 동작하지 않아서, 범위를 벗어난 접근은 확인하지 못했습니다."
        ),
        Remark::Warning(line) => say!("The compiler warned: {line}", "컴파일러 경고: {line}"),
    }
}

impl Error for Interrupted {}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("interrupted", "중단되었습니다"))
    }
}

impl Error for Missing {}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Tool { name, package } => {
                let advice = how_to_install(package);
                say!(
                    "`{name}` is not on PATH. {advice}",
                    "PATH에서 `{name}` 명령을 찾을 수 없습니다. {advice}"
                )
            }
            Self::Package { language, name } => say!(
                "the {language} package `{name}` is not installed",
                "{language}의 `{name}` 패키지가 설치되어 있지 않습니다"
            ),
        })
    }
}

fn how_to_install(Package { name, install }: &Package) -> String {
    match install {
        Install::Command(command) => say!(
            "Install {name} with `{command}`, and open a new terminal",
            "{name} 설치가 필요합니다. `{command}` 명령을 실행한 뒤 터미널을 새로 여세요"
        ),
        Install::Apt(package) => say!(
            "Install {name}: on Debian or Ubuntu, with `sudo apt install {package}`",
            "{name} 설치가 필요합니다. Debian이나 Ubuntu에서는 `sudo apt install {package}` 명령을 실행하세요"
        ),
        Install::Page(address) => say!(
            "Install {name} from <{address}>",
            "{name} 설치가 필요합니다. 설치 방법: <{address}>"
        ),
        Install::Unsupported => say!(
            "{name} cannot be judged on this system",
            "이 운영체제에서는 {name} 코드를 채점할 수 없습니다"
        ),
    }
}

impl Error for MachineError {}

impl fmt::Display for MachineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownExtension { known } => {
                let known = known.join(", .");
                say!("its extension is not supported. These are: .{known}", "지원하지 않는 확장자입니다. 지원하는 확장자: .{known}")
            }
            // A bare Windows has a `python3`, and a bare Mac a `javac`, that only say
            // that nothing is installed. So this needs the advice too.
            Self::BrokenToolchain { language, tools, packages, fault: cause } => {
                let (tools, cause) = (tools.join("`, `"), fault(cause));
                let advice: Vec<_> = packages.iter().map(how_to_install).collect();
                let advice = advice.join(". ");
                say!(
                    "the {language} toolchain (`{tools}`) cannot run even a trivial right file. It may \
                     be too old, or only a placeholder. {advice}. It says:\n{cause}",
                    "{language} 실행 환경(`{tools}`)에서 아주 간단한 정답 코드도 실행되지 않습니다. 버전이 \
                     낮거나 제대로 설치되지 않았을 수 있습니다. {advice}. 받은 메시지:\n{cause}"
                )
            }
            Self::WorksOnlyUnconfined { language, fault: cause } => {
                let cause = fault(cause);
                say!(
                    "the {language} toolchain does not work while it is confined, though it does \
                     otherwise. If you trust the files, add --unconfined. It says:\n{cause}",
                    "격리된 상태에서는 {language} 실행 환경이 동작하지 않습니다. 믿을 수 있는 파일이라면 \
                     --unconfined를 붙이세요. 받은 메시지:\n{cause}"
                )
            }
            Self::CompilerCrashed { language, fault: cause } => {
                let cause = fault(cause);
                say!(
                    "the {language} compiler crashed on it, which is a bug in the compiler. It says:\n{cause}",
                    "{language} 컴파일러가 비정상 종료되었습니다. 코드가 아니라 컴파일러의 버그입니다. 받은 \
                     메시지:\n{cause}"
                )
            }
            Self::Unprepared(cause) => format!("{cause:#}"),
            Self::CannotStart(tool) => say!("cannot run `{tool}`", "`{tool}` 명령을 실행할 수 없습니다"),
            Self::CannotStartConfined(tool) => say!(
                "cannot run `{tool}` while it is confined (if you trust the files, try --unconfined)",
                "격리된 상태에서 `{tool}` 명령을 실행할 수 없습니다(믿을 수 있는 파일이라면 --unconfined를 붙여 보세요)"
            ),
            Self::CannotMakeFolder => say!("cannot make a temporary folder", "임시 폴더를 만들 수 없습니다"),
            Self::CannotWrite => say!("cannot write to the temporary folder", "임시 폴더에 쓸 수 없습니다"),
            Self::UnknownMessage(word) => say!("the driver sent the unknown message `{word}`", "드라이버가 알 수 없는 메시지를 보냈습니다: `{word}`"),
        })
    }
}
