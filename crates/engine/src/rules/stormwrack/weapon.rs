//! `stormwrack.weapons`: what a weapon is, and the steps of its drill.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::Dice;

use super::Powder;
use super::state::Guns;
use crate::sea::Arc;

const MOST_INCREMENTS: u16 = 10;
const GP_FOR_A_POUND_OF_SMOKEPOWDER: u32 = 25;
const FIREBOMB: Dice = Dice::new(3, 6);

/// Weapons of one kind that were listed together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battery {
    pub weapon: Weapon,
    /// Left out, it bears all round.
    pub arc: Option<Arc>,
    pub shot: Shot,
    /// Her weapons are numbered through all her batteries.
    pub first: u8,
    pub count: u8,
}

impl Battery {
    #[inline]
    pub const fn guns(&self) -> Guns {
        Guns::run(self.first, self.count)
    }

    /// "light bombard", "port ballista".
    pub fn name(&self) -> String {
        let arc = self.arc.filter(|_| self.weapon.delivery != Delivery::Spout);
        arc.map_or(self.weapon.name.clone(), |arc| format!("{arc} {}", self.weapon.name))
    }

    /// What it fires when `ordered` is called for: that, if it can take it.
    #[inline]
    pub fn loaded_with(&self, ordered: Option<Shot>) -> Shot {
        ordered.filter(|&shot| self.weapon.takes(shot)).unwrap_or(self.shot)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub other_names: Vec<String>,
    pub delivery: Delivery,
    pub mount: Mount,
    pub cost: u32,
    pub weight: u16,
    pub space: u16,
    pub damage: Dice,
    pub critical: Option<Critical>,
    /// Its range increment, or the length of a firespout's line.
    pub increment: u16,
    #[serde(default)]
    pub least_range: u16,
    pub crew: u16,
    pub shot: Shot,
    /// Pounds of it for one shot.
    #[serde(default)]
    pub powder: u32,
    pub drill: Vec<Step>,
}

impl Weapon {
    #[inline]
    pub const fn reach(&self) -> u16 {
        if matches!(self.delivery, Delivery::Spout) {
            self.increment
        } else {
            self.increment * MOST_INCREMENTS
        }
    }

    #[inline]
    pub fn takes(&self, shot: Shot) -> bool {
        shot == self.shot || (self.shot, shot) == (Shot::Stone, Shot::Firebomb)
    }

    #[inline]
    pub fn dice(&self, shot: Shot) -> Dice {
        if shot == Shot::Firebomb { FIREBOMB } else { self.damage }
    }

    /// The gp that one shot costs.
    #[inline]
    pub fn price(&self, shot: Shot, powder: Powder) -> u32 {
        self.powder * powder.gp_a_pound() + shot.gp()
    }

    /// The actions between one shot and being ready for the next.
    #[inline]
    pub fn reload(&self) -> u8 {
        self.drill.iter().map(|step| step.actions).sum()
    }

    /// The step that it is at with `left` actions to go, and whether the next action finishes that step.
    #[inline]
    pub fn step_at(&self, mut left: u8) -> (&Step, bool) {
        for step in self.drill[1..].iter().rev() {
            if left <= step.actions {
                return (step, left == 1);
            }
            left -= step.actions;
        }
        (&self.drill[0], left == 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    Direct,
    Indirect,
    Spout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mount {
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Critical {
    /// The lowest face that threatens one.
    pub threat: i32,
    pub times: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    pub actions: u8,
    /// With its DC.
    pub check: Option<(Skill, i16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Strength,
    Engineering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shot {
    Stone,
    Firebomb,
    Bolt,
    Flasks,
}

impl Powder {
    #[inline]
    pub const fn gp_a_pound(self) -> u32 {
        if matches!(self, Self::Smokepowder) { GP_FOR_A_POUND_OF_SMOKEPOWDER } else { 0 }
    }
}

impl Shot {
    #[inline]
    pub const fn gp(self) -> u32 {
        match self {
            Self::Stone => 0,
            Self::Bolt => 1,
            Self::Firebomb => 50,
            Self::Flasks => 500,
        }
    }

    #[inline]
    pub const fn is_fiery(self) -> bool {
        matches!(self, Self::Firebomb | Self::Flasks)
    }
}
