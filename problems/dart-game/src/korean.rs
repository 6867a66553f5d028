//! Each approach's idea and each mistake's hint, in Korean.

pub const ALL: &[(&str, &str)] = &[
    (
        "object-model",
        "보너스, 옵션, 기회를 타입으로 만들어 세 번 훑기",
    ),
    (
        "stack-scan",
        "보너스에서 점수를 쌓고, 옵션은 맨 위를 고치기",
    ),
    (
        "regex-tokens",
        "그룹 세 개짜리 정규식으로 기회를 하나씩 찾기",
    ),
    (
        "regex-named-groups",
        "이름 붙인 그룹과 첫 스타상을 위한 빈 칸",
    ),
    ("state-machine", "정수 네 개만 들고 한 번 훑기"),
    ("token-table", "고급: 기회마다 표에서 찾기"),
    (
        "ten-read-as-zero",
        "점수는 두 자리일 수 있습니다. 10을 한 수로 읽으세요.",
    ),
    (
        "option-after-ten-dropped",
        "10S*처럼 네 글자인 기회도 있습니다. 옵션을 빠뜨리지 마세요.",
    ),
    (
        "ten-adds-a-zero-throw",
        "10을 읽은 뒤에는 0을 건너뛰세요. 그러지 않으면 0이 별개의 기회가 됩니다.",
    ),
    (
        "star-reaches-two-back",
        "스타상은 바로 앞의 기회 하나만 두 배로 만듭니다. 기회별 점수를 따로 보관하세요.",
    ),
    (
        "star-adds-raw-points",
        "스타상은 보너스와 옵션까지 반영한 앞 기회의 점수를 두 배로 만듭니다.",
    ),
];
