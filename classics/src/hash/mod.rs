//! Looking a value up, or counting it, without searching for it.

technique! {
    "hash", "해시":
    ponketmon,
    marathon,
    digit_partners,
    running_race,
    user_reports,
    word_chain,
    phone_book,
    outfits,
    open_chat,
    roll_cake,
    news_clustering,
    seesaw,
    best_album,
}
