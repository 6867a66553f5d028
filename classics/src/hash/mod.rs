//! Looking a value up, or counting it, without searching for it.

technique! {
    "hash", "해시":
    ponketmon,
    marathon,
    phone_book,
    outfits,
    best_album,
}
