use super::{DinoPirates, Event, Order, Scene, offers, sheet, shots, story};
use crate::battle::{Decision, Rule, ShipId};
use crate::present::Presenter;
use crate::story::Told;
use crate::view::{Form, Look, MoveOffer, Sheet, ShipView, ShotOffer, Zone};

impl Presenter for DinoPirates {
    const HARM_IS_A_BONUS: bool = true;

    fn describe(scene: Scene, event: Event, rule: Rule) -> Option<Told> {
        story::describe(scene, event, rule)
    }

    fn look(scene: Scene, ship: ShipId) -> Look {
        sheet::look(scene, ship)
    }

    fn show_damage(scene: Scene, view: &mut ShipView) {
        sheet::show_damage(scene, view);
    }

    fn zones(scene: Scene, ship: ShipId) -> Vec<Zone> {
        sheet::zones(scene, ship)
    }

    fn sheet(scene: Scene, ship: ShipId) -> Sheet {
        sheet::sheet(scene, ship)
    }

    fn body_sheet(scene: Scene, ship: ShipId) -> Sheet {
        sheet::of_a_monster(scene, ship)
    }

    fn budget(scene: Scene, decision: Decision) -> String {
        offers::budget(scene, decision)
    }

    fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
        offers::forms(scene, decision)
    }

    fn gm_forms(scene: Scene) -> Vec<Form> {
        vec![offers::mark_form(scene)]
    }

    fn courses(scene: Scene, decision: Decision) -> Vec<Order> {
        offers::courses(scene, decision.ship).map(|course| Order::Move { legs: course.legs() }).collect()
    }

    fn plot(scene: Scene, decision: Decision, course: &Order) -> Option<MoveOffer> {
        offers::plot(scene, decision.ship, course)
    }

    fn shots(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
        shots::offers(scene, decision)
    }
}
