//! What a view puts first, and what it says of a wreck.

use serde_json::{Value, json};
use weathergage_engine::battle::Status;
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;

use crate::{begun, scenarios, submit};

fn first_target(near_ac: i32) -> Value {
    let ship = |name, side, x| json!({ "name": name, "side": side, "class": "warship", "at": [x, 0], "heading": "N" });
    let mut ships = [ship("Gull", "Party", 0), ship("Far", "Pirates", 150), ship("Near", "Pirates", -100)];
    (ships[0]["initiative"], ships[2]["ac"]) = (50.into(), near_ac.into());
    let view = begun(&json!({ "rules": "exploration-age", "ships": ships }), 1).view(Viewer::Gm);
    view.ships[view.decisions[0].offers.shots[0].target.index()].name.as_str().into()
}

#[test]
fn the_first_shot_on_offer_is_the_most_harmful_and_not_the_nearest() {
    assert_eq!(first_target(25), "Far");
    assert_eq!(first_target(5), "Near");
}

#[test]
fn a_ship_that_has_sunk_has_lost_her_whole_hull() {
    for scenario in scenarios() {
        let mut battle = begun(&scenario, 1);
        submit(
            &mut battle,
            Command::Gm { order: json!({ "do": "status", "ship": 0, "status": Status::Sunk }) },
        );
        assert_eq!(battle.view(Viewer::Gm).ships[0].hull, 0.0, "{}", scenario["rules"]);
    }
}
