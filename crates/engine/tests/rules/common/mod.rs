//! The rules that every rule set shares, played with the ships of Exploration Age.

mod battle;
mod boarding;
mod goals;
mod leaving;
mod map;
mod monsters;
mod people;
pub mod stations;
mod terrain;
