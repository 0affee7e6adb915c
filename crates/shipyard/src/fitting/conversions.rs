//! How one game's figures carry over into another's.

use serde_json::Value;
use weathergage_engine::RuleSet;

use crate::particulars::Particulars;

const FEET_A_ROUND_IN_ONE_MPH: f64 = 10.0;
const HP_IN_ONE_SHP: f64 = 10.0;
const LIGHT_CANNONS_USUAL_DAMAGE: f64 = 11.0;
const DRIVES: [&str; 3] = ["sail_speed", "oar_speed", "propeller_speed"];

pub struct Conversion {
    pub rules: &'static str,
    /// Facts that only this game prints.
    signs: &'static [&'static str],
    /// Figures that a GM must be told of if they are filled in.
    pub essentials: &'static [&'static str],
    /// The class of a ship that nothing is known of.
    pub usual: &'static str,
    pub flier: Option<&'static str>,
    /// Classes that no ship is taken for on her figures alone.
    pub oddities: &'static [&'static str],
    /// It is given the catalog's entry for her class, if she names one.
    pub convert: fn(&mut Particulars, Option<&Value>),
}

const ALL: [Conversion; 4] = [
    Conversion {
        rules: "exploration-age",
        signs: &["cannons_per_side", "sink_rounds", "damage_threshold"],
        essentials: &[
            "length",
            "beam",
            "cost",
            "ac",
            "hp",
            "speed",
            "drive",
            "turn",
            "minimum_crew",
            "masts",
            "cannons_per_side",
            "sink_rounds",
            "paint_barrels",
        ],
        usual: "sailing-ship",
        flier: Some("airship"),
        oddities: &["airship"],
        convert: to_exploration_age,
    },
    Conversion {
        rules: "stormwrack",
        signs: &["seaworthiness", "shiphandling", "hull_sections", "section_hp", "watch"],
        essentials: &[
            "length",
            "beam",
            "height",
            "draft",
            "cost",
            "seaworthiness",
            "shiphandling",
            "sail_speed",
            "oar_speed",
            "propeller_speed",
            "maneuverability",
            "overall_ac",
            "hull_sections",
            "sink_sections",
            "section_hp",
            "hardness",
            "section_ac",
            "rigging_sections",
            "rigging_hp",
            "ram",
            "light_mounts",
            "heavy_mounts",
            "complement",
            "watch",
            "rowers",
            "cargo_tons",
        ],
        usual: "caravel",
        flier: None,
        oddities: &["diving-bell", "theurgeme", "elf-wingship", "ironclad", "barge", "raft"],
        convert: to_stormwrack,
    },
    Conversion {
        rules: "dino-pirates",
        signs: &["toughness", "maneuver"],
        essentials: &["length", "beam", "cost", "toughness", "speed", "maneuver", "crew"],
        usual: "cargo-runner",
        flier: None,
        oddities: &["raft"],
        convert: to_dino_pirates,
    },
    Conversion {
        rules: "southland",
        signs: &["shp", "castles"],
        essentials: &["length", "beam", "cost", "shp", "ac", "mph", "crew", "oars"],
        usual: "sailing-ship",
        flier: None,
        oddities: &[],
        convert: to_southland,
    },
];

impl Conversion {
    /// For the rules that are asked for, or else those that her figures are from.
    pub fn chosen(rules: Option<RuleSet>, ship: &Particulars) -> &'static Self {
        let fits = |conversion: &&Self| match rules {
            Some(rules) => conversion.rules.parse() == Ok(rules),
            None => conversion.signs.iter().any(|key| ship.has(key)),
        };
        ALL.iter().find(fits).unwrap_or(&ALL[0])
    }
}

pub fn feet_a_round(mph: f64) -> f64 {
    (mph * FEET_A_ROUND_IN_ONE_MPH).round()
}

/// Leaves one `speed` in feet a round: the printed one, or her fastest drive's, or her pace's.
fn settle_speed(ship: &mut Particulars) {
    ship.facts.retain(|(key, value)| *key != "speed" || !value.is_null());
    let drives = DRIVES.map(|key| ship.take_number(key));
    if let Some(fastest) = drives.into_iter().flatten().reduce(f64::max) {
        ship.fall_back("speed", fastest);
    }
    if let (false, Some(mph)) = (ship.has("speed"), ship.number("mph")) {
        ship.set("speed", feet_a_round(mph));
        ship.remark(format!("{mph} mph is {} ft a round.", feet_a_round(mph)));
    }
}

/// For the games that know only how many are aboard.
fn settle_crew(ship: &mut Particulars) {
    for key in ["complement", "minimum_crew"] {
        ship.rename(key, "crew");
    }
}

fn to_exploration_age(ship: &mut Particulars, _: Option<&Value>) {
    let [sail, oars, _] = DRIVES.map(|key| ship.number(key));
    let rowers = ship.take_number("rowers");
    let (sail_crew, oar_crew) = match ship.take_number("watch") {
        Some(watch) => (Some(watch), Some(watch + rowers.unwrap_or(0.0))),
        None => (ship.take_number("sail_crew"), ship.take_number("oar_crew")),
    };
    let is_rowed = oars > sail;
    let (hands, other) = if is_rowed { (oar_crew, (sail, sail_crew)) } else { (sail_crew, (oars, oar_crew)) };
    if sail.or(oars).is_some() && !ship.flies {
        ship.fall_back("drive", if is_rowed { "oars" } else { "sail" });
        ship.fall_back("other_speed", other.0);
        ship.set_if_known("other_crew", other.0.and(other.1));
    }
    ship.set_if_known("minimum_crew", hands);
    if ship.weapons.is_none() && ship.number("damage_threshold") > Some(LIGHT_CANNONS_USUAL_DAMAGE) {
        ship.remark(
            "Light cannons seldom beat a damage threshold like hers. Against such ships, fit cannons.".into(),
        );
    }
    // Fifth edition's "crew" is the hands that she needs.
    ship.rename("crew", "minimum_crew");
    ship.rename("complement", "crew");
    ship.rename("rigging_sections", "masts");
    if let (false, Some(shp)) = (ship.has("hp"), ship.take_number("shp")) {
        ship.set("hp", shp * HP_IN_ONE_SHP);
        ship.remark(format!("{shp} SHP are {} hit points.", shp * HP_IN_ONE_SHP));
    }
    settle_speed(ship);
}

fn to_dino_pirates(ship: &mut Particulars, _: Option<&Value>) {
    ship.rename("rigging_sections", "masts");
    settle_speed(ship);
    settle_crew(ship);
}

fn to_southland(ship: &mut Particulars, _: Option<&Value>) {
    if ship.number("oar_speed").is_some() {
        ship.fall_back("oars", true);
    }
    if let Some(mounted) = ship.take("ram_mounted") {
        ship.take("ram");
        ship.set("ram", mounted);
    }
    if ship.has("mph") {
        ship.facts.retain(|(key, _)| *key != "speed" && !DRIVES.contains(key));
    } else {
        settle_speed(ship);
        if let Some(feet) = ship.take_number("speed") {
            ship.set("mph", feet / FEET_A_ROUND_IN_ONE_MPH);
            ship.remark(format!("{feet} ft a round is {} mph.", feet / FEET_A_ROUND_IN_ONE_MPH));
        }
    }
    if let (false, Some(hp)) = (ship.has("shp"), ship.number("hp")) {
        let shp = (hp / HP_IN_ONE_SHP).round().max(hp.min(1.0));
        ship.take("hp");
        ship.set("shp", shp);
        ship.remark(format!("{hp} hit points are {shp} SHP."));
    }
    ship.rename("rigging_sections", "masts");
    settle_crew(ship);
}

fn to_stormwrack(ship: &mut Particulars, class: Option<&Value>) {
    if !DRIVES.iter().any(|key| ship.has(key)) {
        settle_speed(ship);
        let drive = DRIVES.into_iter().find(|key| class.is_none_or(|class| !class[key].is_null()));
        ship.rename("speed", drive.unwrap_or(DRIVES[0]));
    }
    // In this game's own files `speed` is how fast she is going.
    ship.take("speed");
    if let (false, Some(crew)) = (ship.has("complement"), ship.number("crew")) {
        let passengers = ship.take_number("passengers").unwrap_or(0.0);
        ship.set("complement", crew + passengers);
    }
    ship.rename("minimum_crew", "watch");
    ship.rename("oar_crew", "rowers");
    ship.rename("masts", "rigging_sections");
}
