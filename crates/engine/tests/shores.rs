//! Properties of shores, over seeded random islands, and what a scenario is told of a bad one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use weathergage_engine::AnyBattle;
use weathergage_engine::sea::{Bounds, Flaw, Heading, Hull, Leg, Point, Pose, Shore, Size, Track, waypoint};

fn shore(outline: Vec<Point>) -> Result<Shore, Flaw> {
    Shore::new(String::new(), None, false, outline)
}

/// Corners at even bearings round the origin, from 40 to 200 ft out, so it has bays but never crosses itself.
fn outlines() -> impl Strategy<Value = Vec<Point>> {
    prop::collection::vec(40.0..200.0f64, 4..24).prop_map(|radii| {
        let step = 360.0 / radii.len() as f64;
        (0..)
            .zip(radii)
            .map(|(index, feet)| Heading::from_degrees(f64::from(index) * step).direction() * feet)
            .collect()
    })
}

fn islands() -> impl Strategy<Value = Shore> {
    outlines().prop_map(|outline| shore(outline).unwrap())
}

fn offshore() -> impl Strategy<Value = Point> {
    (0.0..360.0, 270.0..500.0f64)
        .prop_map(|(degrees, feet)| Heading::from_degrees(degrees).direction() * feet)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_island_holds_its_middle_and_nothing_offshore_whichever_way_round_it_is_given(mut outline in outlines(), far in offshore()) {
        for _ in 0..2 {
            let island = shore(outline.clone()).unwrap();
            prop_assert!(island.holds(Point::default()) && !island.holds(far));
            outline.reverse();
        }
    }

    #[test]
    fn a_line_crosses_an_island_both_ways_if_any_point_of_it_is_ashore(island in islands(), from in offshore(), to in offshore()) {
        let touches_land = (0..=200).any(|step| island.holds(from + (to - from) * (f64::from(step) / 200.0)));
        prop_assert!(island.crosses(from, to) || !touches_land);
        prop_assert_eq!(island.crosses(from, to), island.crosses(to, from));
    }

    #[test]
    fn a_hull_never_ends_a_move_ashore_and_is_stopped_only_by_touching(
        island in islands(), from in offshore(), length in 10..120u16, beam in 5..40u16, off in -40.0..40.0f64, turn in -180.0..180.0f64,
    ) {
        let size = Size { length, beam };
        let mut track = Track::new(size, Pose::new(from, Heading::along(from * -1.0).turned(off)));
        for leg in [Leg::Ahead(250), Leg::turn(turn), Leg::Ahead(250)] {
            track.follow(leg, island.walls_in(Bounds::spanning(from, from).grown(600.0)).map(|wall| ((), wall)));
        }
        let hull = Hull::new(size, track.pose);
        prop_assert!(!island.overlaps(&hull));
        prop_assert!(track.contact.is_none() || island.nearest(&hull, 1.0).is_some());
    }

    #[test]
    fn following_waypoints_gets_round_an_island_without_crossing_it(island in islands(), mut here in offshore(), to in offshore()) {
        for _ in 0..200 {
            let mark = waypoint(std::iter::once(&island), here, to, 30.0);
            let next = here + (mark - here) * (20.0 / (mark - here).length().max(20.0));
            prop_assert!(!island.crosses(here, next));
            here = next;
        }
        prop_assert!((here - to).length() < 1.0);
    }

    #[test]
    fn swapping_two_corners_of_a_round_outline_makes_it_cross_itself(corners in 4..40u16, place in 0..40usize) {
        let corner = |index| Heading::from_degrees(f64::from(index) * 360.0 / f64::from(corners)).direction() * 500.0;
        let mut outline: Vec<Point> = (0..corners).map(corner).collect();
        let count = outline.len();
        outline.swap(place % count, (place + 1) % count);
        let crosses = matches!(shore(outline), Err(Flaw::CrossesItself { .. }));
        prop_assert!(crosses);
    }
}

#[test]
fn a_mistake_in_a_coast_a_monster_or_a_goal_is_named_with_its_line() {
    let ships = "[[ships]]\nname = 'Gull'\nside = 'Party'\nclass = 'keelboat'\nat = [0, 0]\nheading = 'N'\n\
                 [[ships]]\nname = 'It'\nside = 'Deep'\nclass = 'shore-battery'\nat = [900, 0]\nheading = 'N'\n";
    let many: String = (0..501).map(|x| format!("[{x}, {}],", x * x)).collect();
    for (mistake, message) in [
        (
            "[[land]]\noutline = [[100, 0], [300, 200], [300, 0], [100, 200]]",
            "The shore crosses itself near 200, 100.",
        ),
        (
            "[[shoals]]\noutline = [[100, 0], [200, 0], [300, 0]]",
            "The shoal's edge crosses itself near 100, 0.",
        ),
        ("[[land]]\noutline = [[100, 0], [200, 0], [100, 0]]", "The shore needs at least three corners."),
        (
            "[[land]]\noutline = [[100, 0], [200], [100, 9]]",
            "A point must be two numbers, each within a million of 0.",
        ),
        (&format!("[[land]]\noutline = [{many}]"), "`outline` has 501 points, and can have at most 500."),
        ("[[land]]\noutline = [[-99, -99], [99, -99], [0, 99]]", "Gull lies on the shore."),
        (
            "[[land]]\noutline = [[500, -900], [2000, 0], [500, 900]]",
            "It is too far inland to see the water.",
        ),
        ("attacks = [{ damage = 'lots' }]", "`damage` cannot be read."),
        (
            "[[goals]]\nside = 'Party'\nkind = 'take'\nship = 'It'",
            "It is not an enemy ship, so she cannot be taken.",
        ),
        ("[[goals]]\nside = 'Party'\nkind = 'guard'\nships = ['Gul']", "There is no ship called Gul."),
        ("[[goals]]\nside = 'Party'\nkind = 'reach'", "A goal needs `at`."),
    ] {
        let text = format!("rules = 'exploration-age'\n{ships}{mistake}");
        let problem = AnyBattle::from_scenario(&text, 0).err().expect(mistake);
        assert_eq!(problem.message, message);
        assert!(problem.line.is_some(), "{message}");
    }
}
