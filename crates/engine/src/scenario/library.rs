//! The designs, heroes and fleet of a campaign, which a scenario calls on by name.

use toml::de::DeTable;

use super::{Appraisal, Fields, HouseSet, Problem, Shipwright, class};
use crate::battle::Station;
use crate::fleet::Fleet;
use crate::names;
use crate::view::ClassCard;

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub designs: Vec<KeptDesign>,
    pub heroes: Vec<KeptHero>,
    pub fleet: Fleet,
    pub house_sets: Vec<HouseSet>,
    /// The name of a set that wins over a scenario's own house rules.
    pub imposed_house_set: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptDesign {
    pub rules: String,
    pub id: String,
    pub name: String,
    /// Her ship file, as [`Appraisal::file`] writes it.
    pub file: String,
}

#[derive(Clone, Debug)]
pub struct KeptHero {
    pub name: String,
    pub bonuses: Vec<(Station, i16)>,
}

impl KeptDesign {
    /// Her card as a class: what she is built with is what a ship of that class has by default.
    pub fn card(&self) -> Result<ClassCard, Problem> {
        let Appraisal { mut card, keys, .. } = Appraisal::of(&self.file)?;
        for field in &mut card.fields {
            field.default = keys.get(&field.key).unwrap_or(&field.default).clone();
        }
        Ok(card)
    }
}

impl Library {
    /// The ship file that a ship's `class` names. A class of the catalog always keeps its name.
    pub(super) fn design<R: Shipwright>(&self, ship: &mut Fields) -> Result<Option<DeTable<'_>>, Problem> {
        let Some(given) = ship.text("class", 100)?.filter(|given| class::named::<R>(given).is_none()) else {
            return Ok(None);
        };
        let is_named =
            |design: &&KeptDesign| names::same(&design.id, &given) || names::same(&design.name, &given);
        let rules = R::name().id;
        let own = || self.designs.iter().filter(|design| design.rules == rules);
        if let Some(design) = own().find(is_named) {
            let damaged =
                |_| ship.problem("class", format!("The campaign's design {} is damaged.", design.name));
            return DeTable::parse(&design.file).map(|file| Some(file.into_inner())).map_err(damaged);
        }
        let help = match self.designs.iter().find(is_named) {
            Some(design) => Some(format!("The campaign's design of that name is for {}.", design.rules)),
            None => names::nearest(&given, own().map(|design| design.id.as_str()))
                .map(|id| format!("Did you mean your design `{id}`?")),
        };
        let unknown = ship.problem("class", format!("`{given}` is not a known class."));
        help.map_or(Ok(None), |help| Err(unknown.help(help)))
    }

    pub(super) fn bonus(&self, hero: &str, station: Station) -> Option<i16> {
        let hero = self.heroes.iter().find(|kept| names::same(&kept.name, hero))?;
        hero.bonuses.iter().find(|(at, _)| *at == station).map(|&(_, bonus)| bonus)
    }
}
