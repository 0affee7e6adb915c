use crate::names;

pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! built_in {
    ($($name:literal),+ $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../data/scenarios/", $name, ".toml")) }),+]
    };
}

pub const BUILT_IN: &[BuiltIn] = built_in![
    // Exploration Age
    "first-blood",
    "fire-in-her-wake",
    "wolves-of-the-sound",
    "all-hands",
    "thunder-over-the-strait",
    "the-kraken-of-the-skerries",
    // Stormwrack
    "the-weather-gage",
    "the-grain-convoy",
    "the-dragons-breath",
    "a-sail-to-windward",
    "the-floating-castle",
    // Dino-Pirates
    "the-cargo-runner",
    "fire-as-she-bears",
    "ninjas-in-the-lagoon",
    "the-thunder-lizard",
    "under-the-guns",
    // Southland
    "sail-ho",
    "longships-at-dawn",
    "bronze-and-pitch",
    "the-serpents-toll",
];

pub fn built_in(name: &str) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().find(|scenario| names::same(scenario.name, name))
}
