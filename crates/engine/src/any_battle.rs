//! Generics inside, one enum outside. A new rule set is one more line at the foot of this file.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::present::Presenter;
use crate::referee::{Battle, Referee, Unreadable};
use crate::scenario::{self, Appraisal, Fields, Library, Problem, Shipwright};
use crate::view::{RulesGuide, RulesName};
use crate::{names, rules};

/// A whole rule set: how it is played, read from a scenario and shown.
pub trait Game: Shipwright + Presenter {}

impl<R: Shipwright + Presenter> Game for R {}

macro_rules! rule_sets {
    ($($set:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum RuleSet {
            $($set),+
        }

        /// A battle under any rule set. It dereferences to [`Referee`].
        pub enum AnyBattle {
            $($set(Box<Battle<rules::$set>>)),+
        }

        impl RuleSet {
            pub const ALL: &[Self] = &[$(Self::$set),+];

            pub fn name(self) -> RulesName {
                match self {
                    $(Self::$set => rules::$set::name()),+
                }
            }

            pub fn guide(self) -> RulesGuide {
                match self {
                    $(Self::$set => scenario::guide::<rules::$set>()),+
                }
            }

            fn read(self, fields: Fields, seed: u64, library: &Library) -> Result<AnyBattle, Problem> {
                Ok(match self {
                    $(Self::$set => AnyBattle::$set(Box::new(Battle::read(fields, library, seed)?))),+
                })
            }

            fn appraise(self, fields: Fields) -> Result<Appraisal, Problem> {
                match self {
                    $(Self::$set => scenario::ship_file::appraise::<rules::$set>(fields)),+
                }
            }

            fn reopen(self, opening: &str) -> Result<AnyBattle, Unreadable> {
                Ok(match self {
                    $(Self::$set => AnyBattle::$set(Box::new(Battle::from_opening(opening)?))),+
                })
            }
        }

        impl Deref for AnyBattle {
            type Target = dyn Referee;

            // Inlined, these would compile every rule set's referee anew in each place that calls them.
            #[inline(never)]
            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$set(battle) => battle.as_ref()),+
                }
            }
        }

        impl DerefMut for AnyBattle {
            #[inline(never)]
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$set(battle) => battle.as_mut()),+
                }
            }
        }

        /// Runs generic code with a [`RuleSet`]'s type under the name given.
        macro_rules! with_rules {
            ($rules:expr, $name:ident => $body:expr) => {
                match $rules {
                    $($crate::RuleSet::$set => {
                        type $name = $crate::rules::$set;
                        $body
                    }),+
                }
            };
        }

        /// Runs generic code on the [`Battle`] inside an [`AnyBattle`].
        #[macro_export]
        macro_rules! with_battle {
            ($any:expr, $battle:ident => $body:expr) => {
                match $any {
                    $($crate::AnyBattle::$set($battle) => $body),+
                }
            };
        }
    };
}

impl AnyBattle {
    pub fn from_scenario(toml: &str, seed: u64) -> Result<Self, Problem> {
        Self::from_scenario_with(toml, seed, &Library::default())
    }

    /// A scenario that may name the designs and heroes of a campaign.
    pub fn from_scenario_with(toml: &str, seed: u64, library: &Library) -> Result<Self, Problem> {
        scenario::parse(toml, |mut fields| {
            fields.required_choice("rules", RuleSet::ALL, "")?.read(fields, seed, library)
        })
    }

    /// A stored battle as it began; [`Referee::absorb`] brings it up to date.
    pub fn from_opening(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Label {
            rules: String,
        }
        serde_json::from_str::<Label>(json)?.rules.parse::<RuleSet>().map_err(Unreadable)?.reopen(json)
    }
}

impl Appraisal {
    /// Reads a ship file.
    pub fn of(toml: &str) -> Result<Self, Problem> {
        let mut appraisal = scenario::parse_as("a ship file", toml, |mut fields| {
            fields.required_choice("rules", RuleSet::ALL, "")?.appraise(fields)
        })?;
        appraisal.breaches = appraisal.breaches.into_iter().map(|breach| breach.located_in(toml)).collect();
        Ok(appraisal)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.name().id)
    }
}

impl FromStr for RuleSet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        names::pick(text, Self::ALL).map_err(|help| format!("There are no rules called `{text}`. {help}"))
    }
}

rule_sets!(ExplorationAge, Stormwrack, DinoPirates, Southland);
