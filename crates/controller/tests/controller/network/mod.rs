//! Tables on a simulated network, whose faults follow from a seed.

mod faults;
mod handicap;
mod meeting_again;
mod party;
mod playing;
mod racing;
mod seats;
mod strangers;
pub mod wires;
