//! The built program, used as a GM or a script would use it.

mod commands;
mod fleet;
mod harness;
mod odds;
mod play;
mod server;
