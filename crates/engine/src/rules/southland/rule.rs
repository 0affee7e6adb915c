//! Her rules' keys. One that no code cites is dead code, which fails the build's lints.

use crate::battle::Rule;

pub const WEAPONS: Rule = Rule("southland.weapons");
pub const CREW: Rule = Rule("southland.crew");
pub const EVASION: Rule = Rule("southland.evasion");
pub const LONGER_REACH: Rule = Rule("southland.longer-reach");
pub const INITIATIVE: Rule = Rule("southland.initiative");
pub const MOVEMENT: Rule = Rule("southland.movement");
pub const CHASE: Rule = Rule("southland.chase");
pub const NATURAL_HIT: Rule = Rule("southland.natural-hit");
pub const CALLED_SHOT: Rule = Rule("southland.called-shot");
pub const RAM: Rule = Rule("southland.ram");
pub const CLOSING: Rule = Rule("southland.closing");
pub const GRAPPLES: Rule = Rule("southland.grapples");
pub const SWING: Rule = Rule("southland.swing");
pub const HULL_POINTS: Rule = Rule("southland.hull-points");
pub const CREW_DEATHS: Rule = Rule("southland.crew-deaths");
pub const HEROES_IN_DANGER: Rule = Rule("southland.heroes-in-danger");
pub const CRACKED_OARS: Rule = Rule("southland.cracked-oars");
pub const CAPSIZE: Rule = Rule("southland.capsize");
pub const LEAK: Rule = Rule("southland.leak");
pub const FIRE: Rule = Rule("southland.fire");
pub const SPECIFIC_DAMAGE: Rule = Rule("southland.specific-damage");
pub const CASTLES: Rule = Rule("southland.castles");
