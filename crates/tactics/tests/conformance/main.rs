//! What must hold under every rule set, tried on each built-in scenario and on battles made at random.
//!
//! `WEATHERGAGE_SEEDS=1000 cargo test --release --test conformance` tries many more.

mod crew;
mod fuzz;
mod gm;
mod golden;
mod history;
mod invariants;
mod long;
mod plans;
mod play;
mod scenarios;
mod seats;
mod secrets;
mod soak;
mod table;
