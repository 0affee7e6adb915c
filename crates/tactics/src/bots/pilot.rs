//! Steering among land and shoals, and for a place, under any rules that have a map.

use weathergage_engine::battle::{Order, Outlook, Rules, ShipId};
use weathergage_engine::common::fend_off;
use weathergage_engine::sea::{self, Heading, Hull, Leg, Legs, Point, Pose};

use super::Plan;

/// She likes to keep this many feet between her side and the shore.
const SEA_ROOM: f64 = 30.0;

/// What the pilot needs to know of a rule set.
pub trait Pilot: Rules {
    /// The legs of an order that is a move on the map.
    fn legs_of(_order: &Self::Order) -> Option<&[Leg]> {
        None
    }

    /// The ship whose hull an order would batter.
    fn batters(order: &Self::Order) -> Option<ShipId>;

    /// Calls `consider` with a few moves that span what she can do, and the order for each.
    fn moves(_outlook: Outlook<Self>, _consider: impl FnMut(Legs, Self::Order)) {}

    /// The feet that her way will carry her this turn, even with no order.
    fn least_run(_outlook: Outlook<Self>) -> u16 {
        0
    }

    /// The fewest degrees off the wind at which she makes good way.
    fn close_hauled(_outlook: Outlook<Self>) -> f64 {
        0.0
    }

    /// The clear water that she needs ahead in order to turn or to stop.
    fn room_to_turn(outlook: Outlook<Self>) -> f64 {
        f64::from(outlook.best_speed()) * 1.5 + SEA_ROOM
    }

    /// Where there is no map: puts the best way on her east or west, if `usual` leaves that to be done.
    fn run_along(_outlook: Outlook<Self>, _east: bool, usual: Option<Plan<Self>>) -> Option<Plan<Self>> {
        usual
    }
}

/// How far she could run straight on from a pose before meeting a shore, up to `feet`.
fn room_ahead<R: Rules>(outlook: Outlook<R>, pose: Pose, feet: f64) -> f64 {
    let (hull, ahead) = (Hull::new(outlook.vessel().size, pose), pose.heading.direction());
    let area = hull.bounds().swept(ahead * feet);
    let walls = outlook.hazards().flat_map(|shore| shore.walls_in(area));
    walls.fold(feet, |room, wall| hull.run_to(&wall, ahead, room).unwrap_or(room))
}

/// The feet by which a pose lacks room ahead and on either hand.
fn crowding<R: Pilot>(outlook: Outlook<R>, pose: Pose) -> f64 {
    let (hull, needed) = (Hull::new(outlook.vessel().size, pose), R::room_to_turn(outlook));
    let gaps = outlook.hazards().filter_map(|shore| shore.nearest(&hull, SEA_ROOM));
    let gap = gaps.fold(SEA_ROOM, |least, (_, gap)| least.min(gap));
    needed - room_ahead(outlook, pose, needed) + SEA_ROOM - gap
}

/// Whether these legs leave her clear of the shore. Going for a ship, she takes more of a chance.
pub fn is_safe<R: Pilot>(outlook: Outlook<R>, legs: &[Leg]) -> bool {
    let track = outlook.plot(legs);
    let is_alongside = || outlook.enemies().any(|enemy| enemy.range < SEA_ROOM * 2.0 && !enemy.is_monster);
    track.shore_met().is_none() && (crowding(outlook, track.pose) < SEA_ROOM / 3.0 || is_alongside())
}

/// The heading nearest to the way to a mark that the wind allows and the shore leaves open. Beating, she
/// keeps to the tack that she is on.
fn lay<R: Pilot>(outlook: Outlook<R>, mark: Point) -> Heading {
    let (pose, wind, closest) = (outlook.ship().pose, outlook.wind().from, R::close_hauled(outlook));
    let wanted = Heading::along(mark - pose.center());
    let is_beating = wind.turn_to(wanted).abs() < closest;
    let tack =
        wind.turned(closest.copysign(wind.turn_to(if pose.heading == wind { wanted } else { pose.heading })));
    let first = if is_beating { tack } else { wanted };
    let side = if is_beating { first.turn_to(wanted) } else { first.turn_to(pose.heading) };
    let offing = (R::room_to_turn(outlook) + SEA_ROOM).min((mark - pose.center()).length());
    let headings = (0..=12)
        .flat_map(|step| [1.0, -1.0].map(|hand| first.turned(f64::from(step) * 15f64.copysign(side) * hand)));
    let is_open = |&heading: &Heading| room_ahead(outlook, Pose { heading, ..pose }, offing) >= offing;
    headings.filter(|&heading| wind.turn_to(heading).abs() >= closest).find(is_open).unwrap_or(first)
}

/// The move that best sets her on her way to a place, round whatever is between.
pub fn make_for<R: Pilot>(outlook: Outlook<R>, place: Point, reason: &'static str) -> Option<Plan<R>> {
    let (pose, size) = (outlook.ship().pose, outlook.vessel().size);
    let mark = sea::waypoint(outlook.hazards(), pose.center(), place, size.radius() + SEA_ROOM);
    let (course, speed) = (lay(outlook, mark), f64::from(outlook.best_speed().max(1)));
    let mut best: Option<(f64, Plan<R>)> = None;
    R::moves(outlook, |legs, order| {
        let end = pose.after(&legs);
        let made_good = (end.center() - pose.center()).dot(course.direction()) / speed;
        let worth = made_good * 20.0 - end.heading.turn_to(course).abs();
        let beats = |worth| best.as_ref().is_none_or(|(best, _)| worth > *best);
        if beats(worth) && outlook.plot(&legs).contact.is_none() {
            let worth = worth - crowding(outlook, end) * 0.7;
            let plan = beats(worth).then(|| Plan::own(outlook, order, reason)).flatten();
            best = plan.map(|plan| (worth, plan)).or(best.take());
        }
    });
    best.map(|(_, plan)| plan).or_else(|| {
        let turn = fend_off::MOST_DEGREES * if pose.heading.turn_to(course) < 0.0 { -1 } else { 1 };
        Plan::checked(outlook, Order::FendOff { turn }, "We have no room to move.")
    })
}
