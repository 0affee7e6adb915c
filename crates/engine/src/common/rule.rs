//! The shared rules' keys. One that no code cites is dead code, which fails the build's lints.

use crate::battle::Rule;

pub const INITIATIVE: Rule = Rule("common.initiative");
pub const TURN: Rule = Rule("common.turn");
pub const VOLLEY: Rule = Rule("common.volley");
pub const OUT_OF_FIGHT: Rule = Rule("common.out-of-fight");
pub const DECIDED: Rule = Rule("common.decided");
pub const AFTERMATH: Rule = Rule("common.aftermath");
pub const STRIKE: Rule = Rule("common.strike");
pub const ESCAPE: Rule = Rule("common.escape");
pub const FAST_FORWARD: Rule = Rule("common.fast-forward");
pub const HARM: Rule = Rule("common.harm");
pub const OVERRIDE: Rule = Rule("common.override");
pub const LINE_OF_FIRE: Rule = Rule("common.line-of-fire");
pub const CONTACT: Rule = Rule("common.contact");
pub const FEND_OFF: Rule = Rule("common.fend-off");
pub const TERRAIN: Rule = Rule("common.terrain");
pub const MONSTERS: Rule = Rule("common.monsters");
pub const GOALS: Rule = Rule("common.goals");
pub const REINFORCEMENTS: Rule = Rule("common.reinforcements");
pub const SIGHTING: Rule = Rule("common.sighting");
pub const CREW: Rule = Rule("common.crew");
pub const HEROES: Rule = Rule("common.heroes");
pub const STATIONS: Rule = Rule("common.stations");
pub const CAPTAINS_CHOICES: Rule = Rule("common.captains-choices");
pub const GUNNERS_CHOICES: Rule = Rule("common.gunners-choices");
pub const BOSUNS_CHOICES: Rule = Rule("common.bosuns-choices");
pub const LOOKOUTS_CHOICES: Rule = Rule("common.lookouts-choices");
pub const BOARDERS_CHOICES: Rule = Rule("common.boarders-choices");
pub const AIM_AT_CREW: Rule = Rule("common.aim-at-crew");
pub const SMALL_ARMS: Rule = Rule("common.small-arms");
pub const GRAPPLE: Rule = Rule("common.grapple");
pub const BOARDING: Rule = Rule("common.boarding");
pub const BOATS: Rule = Rule("common.boats");
pub const SWIMMERS: Rule = Rule("common.swimmers");
pub const PRIZE: Rule = Rule("common.prize");
pub const MASS_COMBAT: Rule = Rule("southland.mass-combat");
