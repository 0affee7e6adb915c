//! Each hero's choices, as forms.

use serde_json::json;
use strum::VariantArray;

use super::forms;
use crate::battle::{
    Decision, DecisionId, Hero, Order, Outlook, Refusal, Rules, Scene, ShipId, Slot, Station,
};
use crate::common::rule;
use crate::common::stations::{self, Attempt, Boon, Ploy};
use crate::view::{Choice, Field, Form, Group, StationChoice, StationView};

/// `filed` is the plan that waits for her turn.
pub fn view<R: Rules>(scene: Scene<R>, ship: ShipId, hero: &Hero, filed: Option<Attempt>) -> StationView {
    let station = hero.station;
    let due = due(scene, ship, station);
    let usual = due.and_then(|decision| Outlook::new(scene, decision).usual_attempt(station));
    let offered = Ploy::of(station).filter(|&ploy| ploy != Ploy::Tighten || scene.setup.ground.is_map());
    let choice = |ploy| {
        let attempt = Outlook::new(scene, any_turn(ship)).aimed(station, ploy);
        let refusal = check(scene, ship, attempt).err();
        let roll = refusal.is_none().then(|| stations::roll_for(scene, ship, attempt)).flatten();
        StationChoice {
            form: Form { refusal: refusal.map(|refusal| refusal.reason), ..form(scene, ship, attempt) },
            chance: roll.map(|roll| roll.chance()),
            usual: usual.is_some_and(|(usual, _)| usual.ploy == ploy),
        }
    };
    let state = &scene.ship(ship).stations;
    let boons = Boon::VARIANTS.iter().filter(|boon| boon.station() == station && state.has(**boon));
    let in_effect =
        boons.map(|boon| boon.name()).chain(state.is_pinned_down(station).then_some("pinned down"));
    StationView {
        ship,
        station,
        hero: hero.name.clone(),
        bonus: hero.bonus,
        due: due.is_some(),
        filed: filed.map(|attempt| attempt.ploy.wording(scene).label.to_owned()),
        choices: offered.map(choice).collect(),
        in_effect: in_effect.map(str::to_owned).collect(),
    }
}

/// Offered while any hero has yet to choose.
pub fn usual_form<R: Rules>(scene: Scene<R>, decision: Decision) -> Option<Form> {
    let help = "Each hero who has yet to choose does what a bot would.";
    let form = || Form::new(Group::Crew, "usual", "Usual choices", rule::STATIONS, help).urgent_if(true);
    stations::check_any_left(scene.terse(), decision).is_ok().then(form)
}

/// The open decision on which this hero's choice would be rolled at once.
pub fn due<R: Rules>(scene: Scene<R>, ship: ShipId, hero: Station) -> Option<Decision> {
    let open = scene.state.decisions.last().copied().filter(|_| scene.state.verdict.is_none());
    open.filter(|&decision| decision.ship == ship && stations::has_a_say(scene, decision, hero))
}

/// Refuses an attempt that is due and cannot be made, or that could not be planned.
pub fn check<R: Rules>(scene: Scene<R>, ship: ShipId, attempt: Attempt) -> Result<(), Refusal> {
    match due(scene, ship, attempt.hero) {
        Some(decision) => stations::check_now(scene, decision, attempt),
        None => stations::check_plan(scene, ship, attempt),
    }
}

/// For looking about from a ship whose turn it need not be.
const fn any_turn(ship: ShipId) -> Decision {
    let Slot { station, ask, .. } = Slot::turn(ship);
    Decision { id: DecisionId(0), ship, station, ask }
}

/// Its defaults are the particulars of `attempt`.
fn form<R: Rules>(scene: Scene<R>, ship: ShipId, attempt: Attempt) -> Form {
    let (ploy, wording) = (attempt.ploy, attempt.ploy.wording(scene));
    let mut form = Form::new(Group::Crew, wording.word, wording.label, attempt.rule(), wording.effect);
    form.order = Order::<R::Order>::Try(Attempt::new(attempt.hero, ploy)).to_json();
    if ploy.takes_a_target() {
        form = form.field(forms::sighted(scene, ship, "target", |other| scene.is_a_threat(ship, other)));
    }
    match ploy {
        Ploy::PinDown => form
            .field(Field::among("mark", Station::VARIANTS).or(json!(attempt.mark)).labelled("Her station")),
        Ploy::Drive => {
            let drivable =
                Outlook::new(scene, any_turn(ship)).batteries().filter(|(_, guns)| guns.can_be_driven);
            let choices =
                drivable.map(|(battery, _)| Choice::new(battery, &R::battery_name(scene, ship, battery)));
            form.field(Field::choice("battery", choices).or(json!(attempt.battery)))
        }
        _ => form,
    }
}
