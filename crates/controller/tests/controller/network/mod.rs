//! Tables on a simulated network, whose faults follow from a seed.

mod apart;
mod chat;
mod faults;
mod handicap;
mod meeting_again;
mod new_game;
mod party;
mod playing;
mod racing;
mod seats;
mod strangers;
pub mod wires;
