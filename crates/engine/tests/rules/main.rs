//! Each rule, played with scripted dice. A test's name is a sentence of the rule.

mod common;
mod dino_pirates;
mod exploration_age;
mod script;
mod sea;
mod southland;
mod stormwrack;
