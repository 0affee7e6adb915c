//! What is true after every step, whatever was ordered.

use weathergage_engine::battle::{Rules, Scene};
use weathergage_engine::common::{contact, terrain};

pub fn hold<R: Rules>(scene: Scene<R>) {
    for id in scene.ids() {
        let (ship, name) = (scene.ship(id), scene.name(id));
        assert!((0.0..=1.0).contains(&R::hull_lost(scene, id)), "{name} has lost an impossible share");
        assert!(ship.pose.x.is_finite() && ship.pose.y.is_finite(), "{name} is nowhere");
        if contact::is_obstacle(scene, id) {
            assert_eq!(contact::fouled_at(scene, id, ship.pose), None, "{name} overlaps another hull");
            assert_eq!(terrain::under(scene.setup, scene.vessel(id), ship.pose), None, "{name} is ashore");
        }
        for other in ship.grappled.iter() {
            assert!(scene.ship(other).grappled.contains(id), "{name}'s grapple has only one end");
        }
        if let Some(party) = ship.party {
            assert!(scene.ship(party.host).defense.is_some(), "{name}'s boarders have nobody to fight");
        }
    }
}
