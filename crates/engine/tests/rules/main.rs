//! Each rule, played with scripted dice. A test's name is a sentence of the rule.

mod common;
mod exploration_age;
mod script;
mod sea;
