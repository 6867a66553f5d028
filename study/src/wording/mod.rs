//! Everything that `study` says. The other parts give back data, errors included,
//! and this one turns it into text.
//!
//! Each sentence stands whole in one `say!`, in English and then in Korean, with
//! only names, numbers and values filled in. So it can be read here as the user
//! reads it. JSON is always made in English.

pub mod classic;
pub mod commands;
pub mod compare;
pub mod judge;
pub mod layout;
pub mod lesson;
pub mod list;
pub mod markdown;
pub mod new;
mod numbers;
mod problem;
mod reading;
mod runner;
pub mod selection;
mod setup;
pub mod usage;
mod values;
