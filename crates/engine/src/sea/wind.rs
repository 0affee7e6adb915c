use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use ts_rs::TS;

use super::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Wind {
    pub from: Heading,
    pub strength: WindStrength,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum WindStrength {
    Calm,
    Light,
    Moderate,
    Strong,
    Severe,
    Windstorm,
    Hurricane,
}

impl fmt::Display for Wind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, strength } = self;
        match strength {
            WindStrength::Calm => write!(formatter, "a dead calm"),
            WindStrength::Windstorm | WindStrength::Hurricane => {
                write!(formatter, "a {strength} from {from}")
            }
            _ => write!(formatter, "a {strength} wind from {from}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Current {
    pub toward: Heading,
    pub strength: CurrentStrength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CurrentStrength {
    Light,
    Medium,
    Strong,
}
