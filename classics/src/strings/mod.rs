//! Reading and rewriting text, where the corners are empty pieces and the two ends.

technique! {
    "strings", "문자열":
    babbling,
    new_id,
    jaden_case,
    skill_trees,
    compression,
}
