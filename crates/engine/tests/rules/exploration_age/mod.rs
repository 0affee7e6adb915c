mod shooting;

use weathergage_engine::rules::ExplorationAge;

pub type Sea = crate::sea::Sea<ExplorationAge>;

/// Gull at the origin and Shark 100 ft off her starboard side, each with these keys of her own.
pub fn duel(gull: &str, shark: &str) -> Sea {
    Sea::new(&duel_text("", gull, shark))
}

pub fn duel_text(preamble: &str, gull: &str, shark: &str) -> String {
    let ship = |name: &str, side: &str, at: &str, keys: &str| {
        let usual = [("class", "\"sailing-ship\""), ("at", at), ("heading", "\"N\"")];
        let unsaid = usual.into_iter().filter(|(key, _)| !keys.lines().any(|line| line.starts_with(key)));
        let usual: String = unsaid.map(|(key, value)| format!("{key} = {value}\n")).collect();
        format!("[[ships]]\nname = \"{name}\"\nside = \"{side}\"\n{usual}{keys}\n")
    };
    format!(
        "{preamble}\n{}{}",
        ship("Gull", "Party", "[0, 0]", gull),
        ship("Shark", "Pirates", "[120, 0]", shark)
    )
}
