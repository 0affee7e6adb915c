//! Properties of hulls, headings and tracks, over seeded random ships.

use std::iter::once;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use weathergage_engine::sea::{Arc, Heading, Hull, Leg, Point, Pose, Size, Track};

const TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy, Debug)]
struct Ship {
    size: Size,
    pose: Pose,
}

impl Ship {
    fn hull(self) -> Hull {
        Hull::new(self.size, self.pose)
    }

    fn at(self, starboard: f64, ahead: f64) -> Point {
        let bow = self.pose.heading.direction();
        self.pose.center() + bow.to_starboard() * starboard + bow * ahead
    }

    /// Each side, from corner to corner.
    fn sides(self) -> [(Point, Point); 4] {
        let (x, y) = (f64::from(self.size.beam) / 2.0, f64::from(self.size.length) / 2.0);
        let corners = [self.at(x, y), self.at(x, -y), self.at(-x, -y), self.at(-x, y)];
        std::array::from_fn(|side| (corners[side], corners[(side + 1) % 4]))
    }

    fn distance_from_her_sides(self, point: Point) -> f64 {
        let from_side = |(start, end): (Point, Point)| {
            let (along, offset) = (end - start, point - start);
            (offset - along * (offset.dot(along) / along.dot(along)).clamp(0.0, 1.0)).length()
        };
        self.sides().map(from_side).into_iter().fold(f64::INFINITY, f64::min)
    }
}

fn heading() -> impl Strategy<Value = Heading> {
    // Half are the eight points, where sides are parallel and ties happen.
    prop_oneof![(0..8).prop_map(|point| point * 90), 0..720]
        .prop_map(|halves| Heading::from_degrees(f64::from(halves) / 2.0))
}

fn point() -> impl Strategy<Value = Point> {
    (-150..=150i16, -150..=150i16).prop_map(|(x, y)| Point::new(x.into(), y.into()))
}

fn ship() -> impl Strategy<Value = Ship> {
    (10..=130u16, 5..=30u16, point(), heading()).prop_map(|(length, beam, center, heading)| Ship {
        size: Size { length, beam },
        pose: Pose::new(center, heading),
    })
}

fn ships_apart() -> impl Strategy<Value = (Ship, Ship)> {
    (ship(), ship()).prop_filter("they overlap", |(a, b)| !a.hull().overlaps(&b.hull()))
}

fn leg() -> impl Strategy<Value = Leg> {
    let turn = (-90..=90i16).prop_map(|degrees| Leg::turn(degrees.into()));
    prop_oneof![(0..200u16).prop_map(Leg::Ahead), (0..200u16).prop_map(Leg::Astern), turn]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_gap_is_the_shortest_distance_from_a_corner_of_one_hull_to_a_side_of_the_other((a, b) in ships_apart()) {
        let from_corners = |a: Ship, b: Ship| a.sides().map(|(corner, _)| b.distance_from_her_sides(corner));
        let shortest = from_corners(a, b).into_iter().chain(from_corners(b, a)).fold(f64::INFINITY, f64::min);
        prop_assert!((a.hull().gap(&b.hull()) - shortest).abs() < TOLERANCE);
    }

    #[test]
    fn gap_and_overlap_are_the_same_from_either_ship(a in ship(), b in ship()) {
        prop_assert!((a.hull().gap(&b.hull()) - b.hull().gap(&a.hull())).abs() < TOLERANCE);
        prop_assert_eq!(a.hull().overlaps(&b.hull()), b.hull().overlaps(&a.hull()));
    }

    #[test]
    fn a_hull_centered_on_anothers_deck_overlaps_her(a in ship(), b in ship(), x in -2.0..2.0, y in -4.0..4.0) {
        let b = Ship { pose: Pose::new(a.at(x, y), b.pose.heading), ..b };
        prop_assert!(a.hull().overlaps(&b.hull()) && a.hull().gap(&b.hull()) == 0.0);
    }

    #[test]
    fn turning_about_swaps_fore_with_aft_and_port_with_starboard(a in ship(), point in point()) {
        prop_assume!(a.hull().on_deck(point).x.abs() > TOLERANCE);
        let about = Ship { pose: a.pose.turned(180.0), ..a };
        let swing = a.hull().arc_of(point).bearing() - about.hull().arc_of(point).bearing();
        prop_assert_eq!(swing.abs(), 180.0);
    }

    #[test]
    fn a_line_at_45_degrees_from_a_corner_is_in_the_broadside_on_any_heading(a in ship(), out in 1.0..2000.0f64) {
        let (x, y) = (f64::from(a.size.beam) / 2.0 + out, f64::from(a.size.length) / 2.0 + out);
        let arcs = [(x, y), (x, y + 0.01), (-x, -y), (-x, -y - 0.01)].map(|(x, y)| a.hull().arc_of(a.at(x, y)));
        prop_assert_eq!(arcs, [Arc::Starboard, Arc::Fore, Arc::Port, Arc::Aft]);
    }

    #[test]
    fn a_track_never_ends_in_another_hull_and_stops_only_at_contact(
        (a, b) in ships_apart(),
        legs in prop::collection::vec(leg(), 1..5),
    ) {
        let mut track = Track::new(a.size, a.pose);
        for &leg in &legs {
            track.follow(leg, once(((), b.hull())));
            prop_assert!(!Hull::new(a.size, track.pose).overlaps(&b.hull()));
        }
        match track.contact {
            Some(_) => prop_assert!(Hull::new(a.size, track.pose).gap(&b.hull()) < 1.0),
            None => prop_assert_eq!(track.feet, legs.iter().map(|leg| f64::from(leg.feet().abs())).sum::<f64>()),
        }
    }

    #[test]
    fn a_hull_never_passes_through_another((a, b) in ships_apart()) {
        let mut track = Track::new(a.size, a.pose);
        track.follow(Leg::Ahead(400), once(((), b.hull())));
        for feet in (0..track.whole_feet()).step_by(3) {
            let on_the_way = Pose::new(a.at(0.0, feet.into()), a.pose.heading);
            prop_assert!(!Hull::new(a.size, on_the_way).overlaps(&b.hull()));
        }
    }

    #[test]
    fn a_hull_lies_across_a_line_through_her_deck_and_not_one_that_stops_short(a in ship(), toward in heading()) {
        let along = |feet| a.at(1.0, 2.0) + toward.direction() * feet;
        prop_assert!(a.hull().crosses(along(-200.0), along(200.0)));
        prop_assert!(!a.hull().crosses(along(-200.0), along(-75.0)));
    }

    #[test]
    fn the_shorter_turn_leads_from_one_heading_to_the_other(from in heading(), to in heading()) {
        prop_assert!(from.turn_to(to).abs() <= 180.0);
        prop_assert_eq!(from.turned(from.turn_to(to)), to);
    }

    #[test]
    fn a_heading_survives_being_written_and_being_turned_into_a_direction(heading in heading()) {
        prop_assert_eq!(heading.to_string().parse(), Ok(heading));
        prop_assert_eq!(Heading::along(heading.direction()), heading);
    }
}
