//! Each approach's idea and each mistake's hint, in Korean.

pub const ALL: &[(&str, &str)] = &[
    ("decimal-sum", "두 행의 이진수 표기를 십진수처럼 더하기"),
    ("bitwise-or", "두 행을 OR 해서 이진수로 쓰고 숫자를 바꾸기"),
    ("bit-test", "두 행을 OR 해서 칸마다 비트 하나씩 확인하기"),
    ("byte-table", "고급: 여덟 칸씩 표에서 찾기"),
    (
        "no-left-padding",
        "이진수로 바꾸면 앞쪽의 0이 사라집니다. 각 행을 n칸으로 채우세요.",
    ),
    (
        "width-of-widest-row",
        "가장 긴 행의 길이가 아니라 n칸에 맞춰 채우세요.",
    ),
    (
        "blank-row-unpadded",
        "벽이 없는 행은 공백 하나가 아니라 공백 n개입니다.",
    ),
];
