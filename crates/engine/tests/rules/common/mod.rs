//! The rules that every rule set shares, played with the ships of Exploration Age.

mod battle;
mod boarding;
mod leaving;
mod map;
mod people;
pub mod stations;
