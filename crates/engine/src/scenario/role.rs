//! What an entry of `[[ships]]` is: a ship or a monster, and the part that it has in the battle.

use super::bestiary::{self, Species};
use super::{Build, Fields, Problem, Shipwright, class};
use crate::battle::Role;

/// An entry, but for who and where she is.
pub(super) struct Casting<R: Shipwright> {
    pub build: Build<R>,
    pub role: Role,
    /// If that is said.
    pub anchored: Option<bool>,
    pub hidden: bool,
}

pub(super) fn read<R: Shipwright>(fields: &mut Fields, house: &R::House) -> Result<Casting<R>, Problem> {
    match fields.text("class", 100)?.and_then(|given| bestiary::species_called::<R>(&given)) {
        Some(species) => of_a_monster(fields, species),
        None => {
            let class = class::read::<R>(fields)?;
            of_a_ship(fields, (*class).borrow(), house)
        }
    }
}

pub(super) fn of_a_ship<R: Shipwright>(
    fields: &mut Fields,
    class: &R::Class,
    house: &R::House,
) -> Result<Casting<R>, Problem> {
    let build = R::read_ship(fields, class, house)?;
    let anchored = fields.switch("anchored", false, "She begins at anchor.")?;
    Ok(Casting { anchored: fields.has("anchored").then_some(anchored), ..cast(fields, build)? })
}

pub(super) fn of_a_monster<R: Shipwright>(
    fields: &mut Fields,
    species: &Species,
) -> Result<Casting<R>, Problem> {
    let (build, monster) = bestiary::read_monster(fields, species)?;
    let mut casting = cast(fields, build)?;
    casting.role.monster = Some(Box::new(monster));
    Ok(casting)
}

fn cast<R: Shipwright>(fields: &mut Fields, build: Build<R>) -> Result<Casting<R>, Problem> {
    let hidden = fields.switch("hidden", false, "Other sides cannot see her until the GM reveals her.")?;
    let neutral =
        fields.switch("neutral", false, "She is nobody's enemy, and has no part in the verdict.")?;
    let round = fields.number("arrives", 1..=10_000, 1, "The round in which she joins the battle.")?;
    let role = Role { neutral, arrives: (round > 1).then_some(round), monster: None };
    Ok(Casting { build, role, anchored: None, hidden })
}
