//! `common.harm`: what spells and monsters do to a ship, as the GM enters it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::{Dice, Expr};

use super::{hands, rule};
use crate::battle::{Call, Event, Hindrance, Play, Refusal, Rules, ShipId, Table};
use crate::sea::Point;
use crate::story::Told;
use crate::view::Cue;
use crate::words;

const MOST_HARM: i32 = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub ship: ShipId,
    /// Dice or a number. Against the crew, it is the hands taken out.
    pub amount: String,
    pub kind: DamageKind,
    pub magical: bool,
    pub siege: bool,
    pub part: Part,
    pub shape: Shape,
    /// A burst's radius or a line's length. 0 for a single target.
    pub area: u16,
    /// Where it is centered: feet forward of amidships, and to starboard of the keel.
    pub forward: i16,
    pub starboard: i16,
    /// It puts out fire, as rain and some spells do.
    pub quenches: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DamageKind {
    Bludgeoning,
    Piercing,
    Slashing,
    Fire,
    Cold,
    Lightning,
    Acid,
    Thunder,
    Force,
}

/// What a blow or a shot is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    #[default]
    Hull,
    Masts,
    Crew,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Burst,
    /// A line 5 ft wide, fore and aft.
    Lengthwise,
    Crosswise,
}

impl Harm {
    pub fn center(&self) -> Point {
        Point::new(self.starboard.into(), self.forward.into())
    }

    /// Whether its area covers a point on deck.
    pub fn covers(&self, point: Point) -> bool {
        let (offset, area) = (point - self.center(), f64::from(self.area));
        // Half open, so that a line along the seam between two rows of squares covers one of them.
        let on_line = |along: f64, aside: f64| along.abs() <= area / 2.0 && -2.5 < aside && aside <= 2.5;
        match self.shape {
            Shape::Burst => offset.length() <= area,
            Shape::Lengthwise => on_line(offset.y, offset.x),
            Shape::Crosswise => on_line(offset.x, offset.y),
        }
    }

    pub fn dice(&self) -> Result<(Dice, i32), Refusal> {
        parse_amount(&self.amount)
    }
}

pub fn parse_amount(amount: &str) -> Result<(Dice, i32), Refusal> {
    let plain = amount.parse::<Expr>().ok().and_then(|expression| expression.as_plain());
    plain
        .filter(|(dice, bonus)| {
            dice.count <= 1000 && dice.max().saturating_add(bonus.saturating_abs()) <= MOST_HARM
        })
        .ok_or_else(|| Refusal {
            reason: format!(
                "Give the amount as a number or as dice, such as 28 or 8d6+2, up to {MOST_HARM}."
            ),
            rule: rule::HARM.key(),
        })
}

pub fn inflict<R: Rules, T: Table<R>>(play: &mut Play<R, T>, harm: &Harm) -> Result<(), T::Pause> {
    let (ship, Ok((dice, bonus))) = (harm.ship, harm.dice()) else { return Ok(()) };
    let rolled = if dice.count > 0 { play.roll(dice, Call::crew(ship, "harm suffered"))? } else { 0 };
    deal(play, harm, (rolled + bonus).max(0))
}

/// Its effect, once its amount is known.
pub fn deal<R: Rules, T: Table<R>>(play: &mut Play<R, T>, harm: &Harm, amount: i32) -> Result<(), T::Pause> {
    let ship = harm.ship;
    if harm.part == Part::Crew {
        let lost = hands::lose(play, ship, u16::try_from(amount).unwrap_or(u16::MAX), rule::HARM);
        play.tell(rule::HARM, |scene| {
            let text = format!("{} loses {} to {}.", scene.name(ship), words::count(lost, "hand"), harm.kind);
            Told::summary(Some(ship), text).cued(Cue::Impact { ship })
        });
        return Ok(());
    }
    R::harm(play, harm, amount)
}

/// Her speed under whatever slows her.
#[inline]
pub fn hindered(hindrance: Option<Hindrance>, speed: u16) -> u16 {
    hindrance.map_or(speed, |hindrance| speed.saturating_sub(hindrance.feet.unwrap_or(u16::MAX)))
}

#[inline]
pub fn wear_off<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    if let Some(hindrance) = play.ship(ship).hindrance {
        let turns = hindrance.turns.saturating_sub(1);
        let hindrance = (turns > 0).then_some(Hindrance { turns, ..hindrance });
        play.emit(Event::Hindered { ship, hindrance }, rule::HARM);
    }
}
