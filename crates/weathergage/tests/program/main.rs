//! The built program, used as a GM or a script would use it.

mod commands;
mod harness;
mod odds;
mod play;
mod server;
