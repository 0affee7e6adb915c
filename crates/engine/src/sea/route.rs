//! Finding a way round land.

use arrayvec::ArrayVec;

use super::coast::meeting;
use super::{MOST_CORNERS, Point, Shore};

/// Each detour may meet another shore. This many are looked into.
const MOST_DETOURS: usize = 3;

/// The place to make for next on the way between two points, passing each cape `berth` feet off.
pub fn waypoint<'a>(
    shores: impl Iterator<Item = &'a Shore> + Clone,
    from: Point,
    to: Point,
    berth: f64,
) -> Point {
    let mut mark = to;
    for _ in 0..MOST_DETOURS {
        let met = shores.clone().filter_map(|shore| Some((shore, shore.first_met(from, mark)?)));
        let Some((shore, _)) = met.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let Some(detour) = way_round(shore, from, mark, berth) else { break };
        mark = detour;
    }
    mark
}

/// Follows the shore both ways from where the line meets it until it is met again, and takes the cape
/// that costs the shorter trip. There is no way round to a point that is on it.
fn way_round(shore: &Shore, from: Point, to: Point, berth: f64) -> Option<Point> {
    let (corners, count) = (&shore.outline, shore.outline.len());
    let met = (0..count)
        .filter_map(|side| Some((side, meeting((from, to), (corners[side], corners[(side + 1) % count]))?)));
    let (side, _) = met.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !shore.holds(to))?;
    let walk =
        |first: usize, step: usize| (0..count).map(move |walked| corners[(first + walked * step) % count]);
    let (onward, back) =
        (cape(walk(side + 1, 1), from, to, berth), cape(walk(side, count - 1), from, to, berth));
    Some(if onward.1 <= back.1 { onward.0 } else { back.0 })
}

/// The place to pass the corner that lies widest of the line, and the length of the trip by that side.
fn cape(corners: impl Iterator<Item = Point> + Clone, from: Point, to: Point, berth: f64) -> (Point, f64) {
    let (mut sight, mut angle, mut passed) = (to - from, 0.0, 0);
    let (mut widest, mut cape, mut place) = (0.0f64, to, 0);
    for corner in corners.clone() {
        let next = corner - from;
        (angle, sight) = (angle + sight.cross(next).atan2(sight.dot(next)), next);
        if angle * widest < 0.0 {
            break;
        }
        if angle.abs() > widest.abs() {
            (widest, cape, place) = (angle, corner, passed);
        }
        passed += 1;
    }
    // A string pulled taut round the rest of that side.
    let mut string = ArrayVec::<Point, { MOST_CORNERS + 2 }>::new();
    string.push(from);
    for corner in corners.take(passed).skip(place).chain([to]) {
        while let [_, .., before, last] = string[..]
            && (last - before).cross(corner - last) * widest > 0.0
        {
            string.pop();
        }
        string.push(corner);
    }
    let outward = (cape - from).to_starboard() * (-widest.signum() / (cape - from).length().max(1.0));
    (cape + outward * berth, string.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum())
}
