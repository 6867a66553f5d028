//! What `study` says about its work. The other parts give back data, errors included,
//! and this one turns it into text. Only the help for each argument stands elsewhere,
//! beside that argument in `commands`.
//!
//! Each sentence stands whole in one `say!`, in English and then in Korean, with
//! only names, numbers and values filled in. So it can be read here as the user
//! reads it. JSON is always made in English.

pub mod commands;
pub mod compare;
pub mod group;
pub mod judge;
pub mod layout;
pub mod lesson;
pub mod list;
mod markdown;
pub mod new;
mod numbers;
mod plain_text;
pub mod problem;
mod reading;
mod runner;
pub mod selection;
mod setup;
pub mod standard_input;
pub mod statement;
pub mod usage;
mod values;
