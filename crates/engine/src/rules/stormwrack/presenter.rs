use super::{Event, Order, Scene, Stormwrack, courses, forms, sheet, shots, story};
use crate::battle::{Decision, Rule, ShipId};
use crate::present::Presenter;
use crate::story::Told;
use crate::view::{Form, Look, MoveOffer, Sheet, ShipView, ShotOffer, Zone};

impl Presenter for Stormwrack {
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
        courses::budget(scene, decision)
    }

    fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
        forms::of(scene, decision)
    }

    fn gm_forms(scene: Scene) -> Vec<Form> {
        vec![forms::section(scene)]
    }

    fn courses(scene: Scene, decision: Decision) -> Vec<Order> {
        courses::all(scene, decision)
    }

    fn plot(scene: Scene, decision: Decision, course: &Order) -> Option<MoveOffer> {
        courses::plot(scene, decision.ship, course)
    }

    fn shots(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
        shots::offers(scene, decision)
    }
}
