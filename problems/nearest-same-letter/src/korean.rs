//! Each approach's idea and each mistake's hint, in Korean.

pub const ALL: &[(&str, &str)] = &[
    ("find-rfind", "앞에서 찾아본 뒤, 현재 위치에서 거꾸로 찾기"),
    ("scan-back", "현재 위치에서 거꾸로만 찾기"),
    ("hash-map", "글자마다 마지막 위치를 맵에 기억하기"),
    (
        "last-seen",
        "배열에 기억하고, 처음 나온 글자는 특별한 값으로 표시하기",
    ),
    (
        "first-occurrence",
        "가장 가까운 같은 글자까지의 거리입니다. 글자가 나올 때마다 위치를 갱신하세요.",
    ),
    (
        "index-zero-means-unseen",
        "0도 실제 위치입니다. 아직 나오지 않았다는 표시에는 다른 값을 쓰세요.",
    ),
];
