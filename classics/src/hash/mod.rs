//! Looking a value up, or counting it, without searching for it.
//!
//! When the same question is asked of a collection again and again: is this in it,
//! where, and how often? The sign is `index`, `count` or `in` on a list inside a loop,
//! with 100,000 items. Use a set to drop repeats, and a map of counts when they matter.

technique! {
    name: pick("hash", "해시");
    classics: [
        ponketmon,
        marathon,
        lotto_ranks,
        personality_test,
        rough_keyboard,
        digit_partners,
        running_race,
        user_reports,
        most_gifts,
        word_chain,
        phone_book,
        outfits,
        open_chat,
        roll_cake,
        news_clustering,
        menu_renewal,
        seesaw,
        best_album,
    ];
}
