//! From a weapon's printed formulas to one set of dice and a bonus.

use serde_json::{Map, Value, json};
use weathergage_dice::Dice;

use crate::particulars::{Armament, Particulars};
use crate::prose::quoted;

const UNREAD: &str = "it is neither dice nor a number";

/// Its `damage` and `damage_bonus`. The first dice are rolled, with any others of as many sides.
pub fn keys(weapon: &Armament, ship: &mut Particulars) -> Map<String, Value> {
    let name = quoted(&weapon.name);
    let leave_out = |ship: &mut Particulars, part: &str, why: &str| {
        ship.leave_out(format!("{} of the damage of {name}: {why}.", quoted(part)));
    };
    let (mut rolled, mut bonus) = (None::<Dice>, 0_i64);
    for formula in &weapon.damage {
        // Foundry writes a kind of damage as in "2d6[fire]".
        let formula = pattern!(r"\[[^\]]*\]").replace_all(formula, "").replace('−', "-");
        for term in
            pattern!(r"([+-]?)\s*((?:\([^()]*\)|[^+\-\s])(?:\([^()]*\)|[^+-])*)").captures_iter(&formula)
        {
            let (sign, amount) = (if &term[1] == "-" { -1 } else { 1 }, term[2].trim());
            // Dice keep their worth whatever follows them, as in "2d6r1" or "3d10 piercing".
            let dice = pattern!(r"^\d*d\d+").find(amount);
            let (amount, rest) = amount.split_at(dice.map_or(amount.len(), |dice| dice.end()));
            if !rest.is_empty() {
                leave_out(ship, rest, UNREAD);
            }
            match (amount.parse::<u16>(), amount.parse::<Dice>(), &mut rolled) {
                (Ok(number), ..) => bonus += sign * i64::from(number),
                (_, Ok(dice), None) if sign > 0 => rolled = Some(dice),
                (_, Ok(dice), Some(first)) if sign > 0 && dice.sides == first.sides => {
                    first.count = first.count.saturating_add(dice.count);
                }
                (_, Ok(dice), _) => {
                    let mean = dice.mean() as i64;
                    bonus += sign * mean;
                    ship.remark(format!("{name} rolls one set of dice, so its {dice} counts as {mean}."));
                }
                _ => leave_out(ship, &term[0], UNREAD),
            }
        }
    }
    for formula in &weapon.other_dice {
        leave_out(ship, formula, "it is not a part of every hit");
    }
    let mut keys =
        Map::from_iter(rolled.map(|dice| ("damage".into(), json!(format!("{}d{}", dice.count, dice.sides)))));
    match (bonus, rolled) {
        (0, _) => {}
        (_, Some(_)) => drop(keys.insert("damage_bonus".into(), json!(bonus))),
        (_, None) => leave_out(ship, &bonus.to_string(), "a weapon needs dice"),
    }
    keys
}
