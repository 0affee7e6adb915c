//! A day's weather, by `stormwrack.voyage`, and its wind, by `common.sea-winds`.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_dice::Rng;

use crate::sea::WindStrength::{Calm, Hurricane, Light, Moderate, Severe, Strong, Windstorm};
use crate::sea::{Heading, Wind};

const POINT: f64 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Sky {
    Normal,
    Abnormal,
    Precipitation,
    Storm,
    PowerfulStorm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Weather {
    pub sky: Sky,
    pub wind: Wind,
}

impl Sky {
    pub const fn from_d100(roll: u16) -> Self {
        match roll {
            ..=70 => Self::Normal,
            71..=80 => Self::Abnormal,
            81..=90 => Self::Precipitation,
            91..=99 => Self::Storm,
            100.. => Self::PowerfulStorm,
        }
    }
}

impl Weather {
    pub fn roll(yesterday: Option<Self>, rng: &mut Rng) -> Self {
        let sky = Sky::from_d100(rng.die(100));
        let strength = match (sky, rng.die(6)) {
            (Sky::Normal | Sky::Precipitation, ..=2) => Light,
            (Sky::Normal | Sky::Precipitation, 3..=5) => Moderate,
            (Sky::Abnormal, ..=4) => Calm,
            (Sky::Normal | Sky::Precipitation | Sky::Abnormal, _) => Strong,
            (Sky::Storm, _) => Severe,
            (Sky::PowerfulStorm, ..=4) => Windstorm,
            (Sky::PowerfulStorm, _) => Hurricane,
        };
        let from = match yesterday {
            Some(Self { wind, .. }) if sky == Sky::Normal => {
                wind.from.turned(POINT * (f64::from(rng.die(3)) - 2.0))
            }
            _ => Heading::from_degrees(POINT * f64::from(rng.die(8))),
        };
        Self { sky, wind: Wind { from, strength } }
    }

    /// What it adds to the DC of a check against foundering, if it calls for one.
    pub const fn peril(self) -> Option<i16> {
        match self.wind.strength {
            Severe => Some(0),
            Windstorm => Some(5),
            Hurricane => Some(10),
            Calm | Light | Moderate | Strong => None,
        }
    }

    /// What a speed under sail makes good on a heading, in sixths.
    pub fn sixths_made_good(self, heading: Heading) -> u32 {
        match (self.wind.from.turn_to(heading).abs() / POINT).round() as u8 {
            _ if self.wind.strength == Calm => 0,
            0 => 2,
            1 => 3,
            _ => 6,
        }
    }
}

impl fmt::Display for Weather {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sky = match self.sky {
            Sky::Normal => "Fair weather",
            Sky::Abnormal if self.wind.strength == Calm => "Heavy heat",
            Sky::Abnormal => "A sudden chill",
            Sky::Precipitation => "Rain",
            Sky::Storm => "A storm",
            Sky::PowerfulStorm => "A great storm",
        };
        write!(formatter, "{sky}, with {}", self.wind)
    }
}
