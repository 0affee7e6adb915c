use serde_json::json;

use super::duel;

const ONE_BALLISTA: &str = r#"weapons = [{ kind = "ballista", arc = "starboard" }]"#;

#[test]
fn a_natural_20_rolls_the_damage_dice_twice() {
    let mut sea = duel(ONE_BALLISTA, "");
    sea.order(json!({ "do": "fire", "target": 1 }), &[20, 45]);
    assert_eq!(sea.asked(), ["to hit d20+6 against 13", "damage to 6d10"]);
    assert_eq!(sea.own(1).hp, 60);
}
