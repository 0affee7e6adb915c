use super::{Event, ExplorationAge, Order, Scene, offers, sheet, shots, story};
use crate::battle::{Decision, Rule, ShipId};
use crate::present::Presenter;
use crate::story::Told;
use crate::view::{Form, Look, MoveOffer, Sheet, ShipView, ShotOffer, Zone};

impl Presenter for ExplorationAge {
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
        sheet::sheet(scene, ship).pared(2, &["hp", "full_hp", "ac", "damage_threshold"])
    }

    fn budget(scene: Scene, decision: Decision) -> String {
        offers::budget(scene, decision.ship)
    }

    fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
        offers::forms(scene, decision)
    }

    fn gm_forms(scene: Scene) -> Vec<Form> {
        vec![offers::square_form(scene)]
    }

    fn courses(scene: Scene, decision: Decision) -> Vec<Order> {
        offers::courses(scene, decision.ship)
    }

    fn plot(scene: Scene, decision: Decision, course: &Order) -> Option<MoveOffer> {
        offers::plot(scene, decision.ship, course)
    }

    fn shots(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
        shots::offers(scene, decision)
    }
}
