use serde::{Deserialize, Serialize};

use super::{Course, Part, Play, Scene, Table, gunnery, held_fire, heroes, leaks, moving, rule};
use crate::battle::{self, Ask, Decision, Refusal, ShipId, Station};
use crate::common::anchor;
use crate::sea::Legs;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    Move {
        legs: Legs,
    },
    Anchor,
    Weigh,
    Fire(Volley),
    HoldFire,
    /// Sets the carpenter to the leak.
    Carpenter,
    /// Each names its hero by station.
    Speech {
        hero: Station,
    },
    Lay {
        hero: Station,
    },
}

/// An order to fire one battery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub target: ShipId,
    #[serde(default)]
    pub aim: Part,
    /// Left out, the first that she lists of those that can fire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<u8>,
}

impl Volley {
    #[inline]
    pub const fn at(target: ShipId) -> Self {
        Self { target, aim: Part::Hull, battery: None }
    }
}

impl Order {
    #[inline]
    pub(super) fn check(&self, scene: Scene, ship: ShipId) -> Result<(), Refusal> {
        match *self {
            Self::Move { ref legs } => moving::check_move(scene, ship, Course::read(scene, legs)?),
            Self::Anchor => anchor::check_is_up(scene, ship, rule::ANCHOR),
            Self::Weigh => moving::check_weigh(scene, ship),
            Self::Fire(volley) => gunnery::salvo(scene, ship, volley).map(drop),
            Self::HoldFire => held_fire::check_hold(scene, ship),
            Self::Carpenter => leaks::check_carpenter(scene, ship),
            Self::Speech { hero } => heroes::check_speech(scene, ship, hero),
            Self::Lay { hero } => heroes::check_lay(scene, ship, hero),
        }
    }

    #[inline]
    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
        let ship = decision.ship;
        match *self {
            Self::Move { ref legs } => {
                moving::sail(play, ship, Course::read(play.scene(), legs).unwrap_or_default())?
            }
            Self::Anchor => anchor::work(play, ship, true, rule::ANCHOR),
            Self::Weigh => anchor::work(play, ship, false, rule::ANCHOR),
            Self::Fire(volley) => {
                gunnery::fire(play, ship, volley)?;
                held_fire::close_if_spent(play, decision)?;
            }
            Self::HoldFire => held_fire::hold(play, ship),
            Self::Carpenter => leaks::set_the_carpenter_to_work(play, ship),
            Self::Speech { hero } => heroes::speak(play, ship, hero)?,
            Self::Lay { hero } => heroes::lay(play, ship, hero)?,
        }
        Ok(())
    }
}

/// Refuses an order that is not this decision's to give, and small arms, which this game lacks.
#[inline]
pub fn check_station(scene: Scene, decision: Decision, order: &battle::Order<Order>) -> Result<(), Refusal> {
    use battle::Order::{End, Own, SmallArms, Standing, Try, Usual};

    scene.require(!matches!(order, SmallArms { .. }), rule::GUNS, || {
        "These rules have no small arms. Use the guns, or board.".to_owned()
    })?;
    let name = || scene.name(decision.ship);
    let shoots = matches!(order, Own(Order::Fire(_) | Order::Lay { .. }));
    match (decision.ask, order) {
        (Ask::HeldFire, _) => scene.require(shoots || matches!(order, End), rule::HELD_FIRE, || {
            format!("{} can only fire now, or let the chance pass.", name())
        }),
        (_, End | Standing(_) | Try(_) | Usual | Own(Order::Speech { .. })) => Ok(()),
        (Ask::Helm, _) => {
            scene.require(!shoots && !matches!(order, Own(Order::HoldFire)), rule::INITIATIVE, || {
                format!("{}'s guns are worked on her gunner's turn.", name())
            })
        }
        (Ask::Guns, _) => {
            scene.require(shoots || matches!(order, Own(Order::HoldFire)), rule::INITIATIVE, || {
                format!("This is the gunner's turn. {} is worked on her helm's.", name())
            })
        }
        _ => Ok(()),
    }
}
