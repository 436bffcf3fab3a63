//! Tables on a simulated network, whose faults follow from a seed.

mod faults;
mod party;
mod playing;
mod strangers;
pub mod wires;
