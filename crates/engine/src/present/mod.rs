//! Turns a battle into the [`crate::view`]s that people are shown.

mod effect_forms;
mod ending;
pub mod forms;
mod gm_forms;
mod monsters;
mod newcomer_form;
mod outlook;
mod setting;
mod ships;
pub mod stations;

pub use gm_forms::gm_forms;
pub use monsters::look;
pub use ships::{check_stat, hull_left, is_known, is_own};
use weathergage_dice::Dice;

use crate::battle::{Ask, Decision, Order, Rule, Rules, Scene, ShipId};
use crate::common::contact;
use crate::common::harm::Part;
use crate::scenario::Shipwright;
use crate::sea::Leg;
use crate::story::Told;
use crate::view::{
    BattleView, DecisionView, Form, Look, MoveOffer, Offers, Sheet, ShipView, ShotOffer, Viewer, Zone,
};
use crate::words;

/// How a rule set shows its part of a battle.
pub trait Presenter: Rules {
    /// Whether the GM enters harm as a damage bonus, and not as hit points.
    const HARM_IS_A_BONUS: bool = false;

    /// What the log says of one of its events. `scene` is as the event has left it.
    fn describe(scene: Scene<Self>, event: Self::Event, rule: Rule) -> Option<Told>;

    fn look(scene: Scene<Self>, ship: ShipId) -> Look;

    /// Adds what anyone can see of her own state: fires, a tilt, conditions in words.
    fn show_damage(scene: Scene<Self>, view: &mut ShipView);

    fn zones(scene: Scene<Self>, ship: ShipId) -> Vec<Zone>;

    /// Without her crew's figures, which are added to it.
    fn sheet(scene: Scene<Self>, ship: ShipId) -> Sheet;

    /// The headline, the stats and any picture of a monster's body.
    fn body_sheet(scene: Scene<Self>, ship: ShipId) -> Sheet;

    /// What she has left to spend on this decision.
    fn budget(scene: Scene<Self>, decision: Decision) -> String;

    /// Every kind of order, its own and those of [`forms`] that it uses, through [`forms::vetted`].
    fn forms(scene: Scene<Self>, decision: Decision) -> Vec<Form>;

    /// The forms of its [`Rules::Edit`]s.
    fn gm_forms(scene: Scene<Self>) -> Vec<Form>;

    /// Moves to snap to. Those that would be refused are left out later.
    fn courses(scene: Scene<Self>, decision: Decision) -> Vec<Self::Order>;

    /// Where one of [`Presenter::courses`] leads.
    fn plot(scene: Scene<Self>, decision: Decision, course: &Self::Order) -> Option<MoveOffer>;

    /// By target, the nearest first, and each target's usual shot before her others.
    fn shots(scene: Scene<Self>, decision: Decision) -> Vec<ShotOffer>;
}

/// The battle as it stands, with nothing on offer and no history.
pub(crate) fn battle<R: Presenter + Shipwright>(scene: Scene<R>, viewer: Viewer) -> BattleView {
    let (setup, state) = (scene.setup, scene.state);
    let known = |ship: &ShipId| ships::is_known(scene, viewer, *ship);
    let mut turn_order: Vec<ShipId> = Vec::new();
    for ship in state.queue.iter().map(|slot| slot.ship).filter(known) {
        if !turn_order.contains(&ship) {
            turn_order.push(ship);
        }
    }
    BattleView {
        title: setup.title.clone(),
        // It is written for the GM, and may tell of an ambush.
        summary: if viewer == Viewer::Gm { setup.summary.clone() } else { String::new() },
        rules: R::name(),
        round: state.round,
        step: None,
        ground: setup.ground.clone(),
        wind: state.wind,
        current: setup.current,
        setting: setting::view(scene, viewer),
        sides: setup.sides.clone(),
        ships: scene.ids().filter(known).map(|ship| ships::view(scene, viewer, ship)).collect(),
        turn_order,
        acting: None,
        seats: Vec::new(),
        decisions: Vec::new(),
        roll: None,
        stations: Vec::new(),
        paused: false,
        verdict: state.verdict.map(|verdict| ending::view(scene, viewer, verdict)),
        gm: Vec::new(),
        can_undo: false,
        can_redo: false,
    }
}

/// Plotting her moves is most of the work of a view, so it is done only for one who `steers`.
pub(crate) fn decision<R: Presenter>(scene: Scene<R>, decision: Decision, steers: bool) -> DecisionView {
    let Decision { id, ship, station, ask } = decision;
    let name = scene.name(ship);
    let (prompt, budget) = match ask {
        Ask::Melee => {
            (format!("{name} is in a boarding"), "Roll it here, or play it out and enter the outcome".into())
        }
        _ if !scene.in_fight(ship) => (format!("{name} is sinking"), "Save her crew".into()),
        Ask::Monster => (format!("{name}'s turn"), monsters::budget(scene, ship)),
        Ask::Declare => (format!("{name}'s course"), R::budget(scene, decision)),
        Ask::Helm => (format!("{name}'s helm"), R::budget(scene, decision)),
        Ask::Guns => (format!("{name}'s guns"), R::budget(scene, decision)),
        Ask::HeldFire => (format!("{name}'s held guns bear"), R::budget(scene, decision)),
        Ask::Turn => (format!("{name}'s turn"), R::budget(scene, decision)),
    };
    DecisionView { id, ship, station, prompt, budget, offers: offers(scene, decision, steers) }
}

fn offers<R: Presenter>(scene: Scene<R>, decision: Decision, steers: bool) -> Offers {
    if decision.ask == Ask::Monster {
        return monsters::offers(scene, decision);
    }
    let plotted = |course: R::Order| R::plot(scene, decision, &course);
    let courses = steers.then(|| legal_courses(scene, decision)).into_iter().flatten();
    let mut moves: Vec<MoveOffer> = courses.filter_map(plotted).collect();
    // Courses that a contact cuts short end alike.
    moves.dedup_by(|a, b| a.group.is_none() && a.pose == b.pose && a.warning == b.warning);
    let forms = forms::of(scene, decision).into_iter().chain(stations::usual_form(scene, decision)).collect();
    Offers { moves, shots: shots(scene, decision), forms }
}

/// The target that stands to be harmed most comes first, and of equals the nearest.
pub fn shots<R: Presenter>(scene: Scene<R>, decision: Decision) -> Vec<ShotOffer> {
    let shots = if decision.ask == Ask::Monster {
        monsters::shots(scene, decision)
    } else {
        R::shots(scene, decision)
    };
    let mut targets: Vec<&[ShotOffer]> = shots.chunk_by(|a, b| a.target == b.target).collect();
    targets.sort_by(|a, b| b[0].harm.total_cmp(&a[0].harm));
    targets.concat()
}

fn legal_courses<R: Presenter>(scene: Scene<R>, decision: Decision) -> impl Iterator<Item = R::Order> {
    let legal = move |course: &R::Order| scene.terse().check(decision, &Order::Own(course.clone())).is_ok();
    R::courses(scene, decision).into_iter().filter(legal)
}

/// The offer of a move by legs, warning of any hull that it runs into.
pub fn offer_legs<R: Rules>(scene: Scene<R>, ship: ShipId, order: &R::Order, legs: &[Leg]) -> MoveOffer {
    let track = contact::plot(scene, ship, legs);
    let after = |legs| contact::plot(scene, ship, legs).pose.center().rounded();
    let mut path: Vec<_> = (0..=legs.len()).map(|count| after(&legs[..count])).collect();
    path.dedup();
    MoveOffer {
        order: Order::Own(order.clone()).to_json(),
        label: words::capitalized(&legs.iter().map(Leg::to_string).collect::<Vec<_>>().join(", ")),
        pose: crate::sea::Pose::new(track.pose.center().rounded(), track.pose.heading),
        path,
        group: None,
        warning: track.contact.map(|contact| {
            let mishap = if track.shore_met().is_some() { "Runs aground on" } else { "Stops against" };
            format!("{mishap} {}", contact.with.name(scene))
        }),
    }
}

/// The exact mean of what `dealt` makes of the dice.
pub fn mean_of(dice: Dice, dealt: impl Fn(i32) -> i32) -> f64 {
    dice.distribution().iter().map(|(rolled, chance)| chance * f64::from(dealt(rolled))).sum()
}

/// What a volley at this part is likely to do. `unlit` is the chance that it starts no fire.
pub fn likely_harm(part: Part, hits: f64, damage: f64, unlit: f64) -> String {
    match part {
        Part::Crew => format!("about {hits:.1} hands"),
        _ if unlit < 1.0 => format!("about {damage:.0} damage, {:.0}% to light her", (1.0 - unlit) * 100.0),
        _ => format!("about {damage:.0} damage"),
    }
}
