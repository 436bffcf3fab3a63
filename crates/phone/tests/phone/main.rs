//! Loopback only. The tests with browsers are ignored unless asked for: `tests/real/browsers.sh` runs
//! them in a namespace with no way out.

mod browser;
mod client;
mod faults;
mod games;
mod guards;
mod host;
mod seats;
