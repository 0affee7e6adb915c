//! The built program, used as a GM or a script would use it.

mod commands;
mod docs;
mod fleet;
mod guests;
mod harness;
mod limits;
mod mishaps;
mod odds;
mod papers;
mod party;
mod play;
mod schema;
mod server;
mod shipyard;
