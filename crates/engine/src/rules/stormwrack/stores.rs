//! `stormwrack.stores`: the powder, bolts, firebombs and flasks of a ship that is kept.

use serde::{Deserialize, Serialize};

use super::state::Guns;
use super::{Design, Powder, Shot, Volley, Weapon};

const SHOTS_FOR_A_WEAPON: u32 = 50;
const FIREBOMBS_FOR_A_WEAPON: u32 = 10;
const FILLINGS_FOR_A_FIRESPOUT: u32 = 4;
const FLASKS_IN_A_FILLING: u32 = 25;

const NOUNS: [&str; 4] = ["lb of powder", "bolts", "firebombs", "flasks"];
const FIREBOMBS: usize = 2;

/// In the order of [`NOUNS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stores([u32; 4]);

impl Stores {
    pub fn full(design: &Design) -> Self {
        let mut stores = [0; 4];
        for battery in &design.batteries {
            let weapon = &battery.weapon;
            let shots =
                if weapon.shot == Shot::Flasks { FILLINGS_FOR_A_FIRESPOUT } else { SHOTS_FOR_A_WEAPON };
            let mut each = Self::for_a_shot(weapon, weapon.shot).0.map(|amount| amount * shots);
            each[FIREBOMBS] = if weapon.takes(Shot::Firebomb) { FIREBOMBS_FOR_A_WEAPON } else { 0 };
            stores = std::array::from_fn(|index| stores[index] + each[index] * u32::from(battery.count));
        }
        Self(stores)
    }

    #[inline]
    fn for_a_shot(weapon: &Weapon, shot: Shot) -> Self {
        let is = |kind| u32::from(shot == kind);
        Self([weapon.powder, is(Shot::Bolt), is(Shot::Firebomb), is(Shot::Flasks) * FLASKS_IN_A_FILLING])
    }

    pub fn less(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
    }

    /// What a shot leaves, if there is enough for it.
    pub fn after(self, weapon: &Weapon, shot: Shot) -> Option<Self> {
        let needed = Self::for_a_shot(weapon, shot);
        (needed.less(self) == Self::default()).then(|| self.less(needed))
    }

    /// Those of `guns` that there is enough for, taken in order.
    #[cold]
    pub fn supply(mut self, design: &Design, guns: Guns, volley: Volley) -> Guns {
        let loads = design
            .batteries
            .iter()
            .flat_map(|battery| guns.and(battery.guns()).iter().map(move |gun| (gun, battery)));
        let supplied = loads.filter_map(|(gun, battery)| {
            self = self.after(&battery.weapon, volley.shot_for(battery))?;
            Some(gun)
        });
        supplied.collect()
    }

    /// To buy this much.
    pub fn price(self, powder: Powder) -> u32 {
        let [pounds, bolts, firebombs, flasks] = self.0;
        pounds * powder.gp_a_pound()
            + bolts * Shot::Bolt.gp()
            + firebombs * Shot::Firebomb.gp()
            + flasks * Shot::Flasks.gp() / FLASKS_IN_A_FILLING
    }

    /// "120 of 400 lb of powder", for each kind that she has a use for.
    pub fn words(self, design: &Design) -> Vec<String> {
        let kinds = self.0.into_iter().zip(Self::full(design).0).zip(NOUNS);
        kinds
            .filter(|((_, full), _)| *full > 0)
            .map(|((left, full), noun)| format!("{left} of {full} {noun}"))
            .collect()
    }
}
