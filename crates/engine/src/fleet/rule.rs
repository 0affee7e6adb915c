use crate::battle::Rule;

pub const FLEET: Rule = Rule("common.fleet");
pub const BOOKS: Rule = Rule("common.purse-and-calendar");
pub const MARKET: Rule = Rule("common.market");
pub const HIRING: Rule = Rule("common.hiring");
pub const CARGO: Rule = Rule("common.cargo");
pub const VOYAGE: Rule = Rule("stormwrack.voyage");
pub const SEA_WINDS: Rule = Rule("common.sea-winds");
pub const FOUNDERING: Rule = Rule("common.foundering");
pub const ENCOUNTERS: Rule = Rule("common.encounters");
