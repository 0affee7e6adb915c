//! The built program, used as a GM or a script would use it.

mod commands;
mod fleet;
mod guests;
mod harness;
mod odds;
mod papers;
mod party;
mod play;
mod schema;
mod server;
mod shipyard;
