//! `stormwrack.mounts`: reading her weapons and accessories, and seeing that they fit.

use strum::{Display, VariantArray};

use super::catalog::{Accessory, AccessoryKind, CATALOG, Class, SizeCategory};
use super::state::MOST_GUNS;
use super::{Battery, Davit, Delivery, Gear, House, Mount, Powder, Shot, Stormwrack, yard};
use crate::battle::{Crew, MOST_SHIPS, Role, Setup, ShipId, Start, Vessel};
use crate::scenario::{self, Fields, Problem, Shipwright};
use crate::sea::Arc;
use crate::{names, words};

pub const OR_HOMEBREW: &str = "Carry less, or say `homebrew = true` on the ship to allow it.";
const MOST_MOUNTS: u8 = MOST_GUNS as u8 / 2;
const MOST_BOATS: u8 = 8;

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Bell {
    Closed,
    Open,
}

/// Her mounts and what is on them, each counted in the order of [`Mount`].
struct Mounts {
    built: [u8; 2],
    taken: [u8; 2],
    homebrew: bool,
}

impl Mounts {
    /// A light piece may take a heavy mount, and never the reverse. Says why, if there is no room.
    fn take(&mut self, mount: Mount, count: u8, piece: &str) -> Option<String> {
        self.taken[mount as usize] += count;
        let ([light, heavy], [on_light, on_heavy]) = (self.built, self.taken);
        let message = if on_heavy > heavy {
            format!("A {piece} needs a heavy mount. That takes {on_heavy} of them, and she has {heavy}.")
        } else {
            let taken = words::count(on_light + on_heavy, "mount");
            format!(
                "There is no mount for the {piece}. That takes {taken}, and she has {light} light and {heavy} heavy."
            )
        };
        let fits = on_heavy <= heavy && on_light + on_heavy <= light + heavy;
        (!fits && count > 0).then_some(message)
    }

    fn free(&self) -> [u8; 2] {
        let ([light, heavy], [on_light, on_heavy]) = (self.built, self.taken);
        [light.saturating_sub(on_light), heavy.saturating_sub(on_heavy + on_light.saturating_sub(light))]
    }
}

pub fn read(
    fields: &mut Fields,
    class: &Class,
    house: &House,
    homebrew: bool,
) -> Result<(Vec<Battery>, Gear), Problem> {
    let built = [
        fields.number("light_mounts", 0..=MOST_MOUNTS, class.light_mounts, "")?,
        fields.number("heavy_mounts", 0..=MOST_MOUNTS, class.heavy_mounts, "")?,
    ];
    let mut mounts = Mounts { built, taken: [0; 2], homebrew };
    let gear = read_gear(fields, &mut mounts)?;
    let Some(entries) = fields.tables("weapons", "a weapon", MOST_GUNS)? else {
        return Ok((usual_armament(mounts.free(), house.powder), gear));
    };
    let mut batteries: Vec<Battery> = Vec::new();
    for mut entry in entries {
        let battery = read_battery(&mut entry, batteries.last().map_or(0, |last| last.first + last.count))?;
        let weapon = &battery.weapon;
        if usize::from(battery.first + battery.count) > MOST_GUNS {
            return Err(entry.problem("count", format!("A ship can carry at most {MOST_GUNS} weapons.")));
        }
        if weapon.powder > 0 && house.powder == Powder::Unavailable && !homebrew {
            let problem =
                entry.problem("kind", format!("A {} needs powder, and this world has none.", weapon.name));
            return Err(problem.help("Carry ballistae or catapults, or change `powder` in `[house_rules]`."));
        }
        if let Some(message) = mounts.take(weapon.mount, battery.count, &weapon.name) {
            fields.breach(homebrew, entry.problem("kind", message).help(OR_HOMEBREW))?;
        }
        batteries.push(battery);
    }
    Ok((batteries, gear))
}

/// What she carries on so many light and heavy mounts, when a scenario does not say.
pub fn usual_armament([light, heavy]: [u8; 2], powder: Powder) -> Vec<Battery> {
    let ids = if powder == Powder::Unavailable {
        ["ballista", "catapult"]
    } else {
        ["light-bombard", "great-bombard"]
    };
    let battery = |(id, (first, count))| {
        let weapon = CATALOG.weapons.iter().find(|weapon| weapon.id == id && count > 0)?.clone();
        Some(Battery { shot: weapon.shot, weapon, arc: None, first, count })
    };
    ids.into_iter().zip([(0, light), (light, heavy)]).filter_map(battery).collect()
}

pub fn read_battery(fields: &mut Fields, first: u8) -> Result<Battery, Problem> {
    let also_called = |given: String| {
        CATALOG
            .weapons
            .iter()
            .find(|weapon| weapon.other_names.iter().any(|other| names::same(other, &given)))
    };
    let weapon = match fields.text("kind", 100)?.and_then(also_called) {
        Some(weapon) => weapon.clone(),
        None => fields.required_choice("kind", &CATALOG.weapons, "")?,
    };
    let weapon = fields.custom(|fields| yard::read_custom(fields, weapon))?;
    let count = fields.number("count", 1..=MOST_GUNS as u8, 1, "")?;
    let mut arc = fields.optional_choice("arc", Arc::VARIANTS, "Left out: it bears all round.")?;
    let shot = fields.optional_choice("shot", Shot::VARIANTS, "What it fires unless ordered otherwise.")?;
    fields.finish()?;
    if weapon.delivery == Delivery::Spout && *arc.get_or_insert(Arc::Fore) != Arc::Fore {
        return Err(fields.problem("arc", "A firespout fires dead ahead.").help("Leave `arc` out."));
    }
    let shot = shot.unwrap_or(weapon.shot);
    if !weapon.takes(shot) {
        let problem = fields.problem("shot", format!("A {} cannot be loaded with `{shot}`.", weapon.name));
        return Err(problem.help(format!("Leave `shot` out to have `{}`.", weapon.shot)));
    }
    Ok(Battery { weapon, arc, shot, first, count })
}

/// The least accessory of a kind that serves for a hull of this size.
pub fn accessory(kind: AccessoryKind, size: Option<SizeCategory>) -> Option<&'static Accessory> {
    CATALOG.accessories.iter().find(|accessory| accessory.kind == kind && accessory.size >= size)
}

fn read_gear(fields: &mut Fields, mounts: &mut Mounts) -> Result<Gear, Problem> {
    let davit_for = |class: &Class| accessory(AccessoryKind::Davit, Some(class.size));
    let small: Vec<&Class> = CATALOG
        .ships
        .iter()
        .filter(|class| davit_for(class).is_some() && class.oar_speed.is_some())
        .collect();
    let boat = match fields.text("boat", 100)?.and_then(|given| Stormwrack::class_also_called(&given)) {
        Some(class) if davit_for(class).is_some() => Some(class),
        _ => fields.optional_choice("boat", &small, "The boat on each davit, which takes a mount.")?,
    };
    let davits = fields.number("davits", 1..=MOST_BOATS, 1, "How many such boats she carries.")?;
    let bell = fields.optional_choice("diving_bell", Bell::VARIANTS, "It takes a heavy mount.")?;
    let ramp =
        fields.switch("grappling_ramp", false, "+4 to start or hold a grapple. It takes a heavy mount.")?;
    let netting = fields.switch("netting", false, "Nobody passes her rail until it is cut.")?;
    if boat.is_none() && davits > 1 {
        return Err(fields.problem("davits", "Her davits have no boat.").help("Add `boat = \"rowboat\"`."));
    }
    let davit = boat.and_then(davit_for);
    let pieces = [
        ("boat", davit, davits),
        ("diving_bell", accessory(AccessoryKind::Bell, None), bell.is_some().into()),
        ("grappling_ramp", accessory(AccessoryKind::Ramp, None), ramp.into()),
    ];
    for (key, piece, count) in pieces {
        if let Some(Accessory { id, mount: Some(mount), .. }) = piece
            && let Some(message) = mounts.take(*mount, count, &words::phrase(id))
        {
            fields.breach(mounts.homebrew, fields.problem(key, message).help(OR_HOMEBREW))?;
        }
    }
    let davit = boat.zip(davit).map(|(class, davit)| Davit {
        class: class.id.clone(),
        boat: ShipId(0),
        hands_to_hoist: davit.hands,
    });
    let bell = bell.map(|bell| match bell {
        Bell::Closed => 200,
        Bell::Open => 100,
    });
    Ok(Gear { davits: davit.map_or(Vec::new(), |davit| vec![davit; davits.into()]), bell, ramp, netting })
}

/// Each davit's boat joins the battle's list, to wait there until she is launched.
pub fn add_the_boats(setup: &mut Setup<Stormwrack>) {
    let mut boats: Vec<Vessel<Stormwrack>> = Vec::new();
    let first = setup.vessels.len();
    for ship in &mut setup.vessels {
        let is_alone = ship.design.gear.davits.len() == 1;
        for (davit, number) in ship.design.gear.davits.iter_mut().zip(1..) {
            let build = scenario::stock::<Stormwrack>(&davit.class, &setup.own_house);
            let name = format!("{}'s {}", ship.name, build.class.to_lowercase());
            // A battle with more ships than this is refused.
            davit.boat = ShipId((first + boats.len()).min(MOST_SHIPS) as u8);
            boats.push(Vessel {
                name: if is_alone { name } else { format!("{name} {number}") },
                side: ship.side,
                class: build.class,
                cost: build.cost,
                size: build.size,
                crew: Crew { hands: build.crew.hands, ..ship.crew },
                heroes: Vec::new(),
                start: Start { waiting: true, anchored: Some(false), hidden: false, ..ship.start },
                role: Role { neutral: ship.role.neutral, ..Role::default() },
                design: build.design,
                kept: None,
            });
        }
    }
    setup.vessels.append(&mut boats);
}
