//! Choosing the range, and what to shoot at.

use weathergage_engine::rules::southland::{
    Aim, CLOSE, Course, Level, Order, Posting, Shot, Volley, Weights,
};

use super::{Duel, Outlook, Plan};

/// What a ram is worth beside a volley, in hit points.
const WEIGHT_OF_A_RAM: f64 = 35.0;
/// After so many rounds she stops fencing for range, and forces the issue.
pub const PATIENCE: u32 = 20;

fn at(weights: Weights, range: Level) -> f64 {
    weights.get(usize::from(range)).copied().unwrap_or(0.0)
}

/// She fires from the better of the two ranges: before her move, or after it.
pub fn move_and_fire(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    let ship = outlook.ship();
    let passage = if ship.turn.helm { None } else { steer(outlook, duel) };
    match passage {
        Some((range, plan)) if at(duel.ours, range) > at(duel.ours, duel.range) => Some(plan),
        _ => fire(outlook, duel).or(passage.map(|(_, plan)| plan)),
    }
}

/// The move that she wants, with the range at which it leaves her.
fn steer(outlook: Outlook, duel: &Duel) -> Option<(Level, Plan)> {
    let (Duel { enemy, range, ours, theirs, .. }, ship) = (duel, outlook.ship());
    let range = *range;
    if ship.anchored {
        return Some((range, Plan::own(outlook, Order::Weigh, "We fight better under way.")?));
    }
    let go = |course, reason| {
        let then = if course == Course::Close { range.checked_sub(1)? } else { range + 1 };
        Some((then, Plan::own(outlook, Order::Move { course, target: Some(enemy.id) }, reason)?))
    };
    let has_fired = !ship.own.this_round.fired.is_empty();
    if duel.boarding {
        return go(Course::Close, "We mean to lay her aboard.");
    }
    if at(*ours, range) == 0.0 && range > CLOSE || outlook.round() > PATIENCE && range > 1 {
        return go(Course::Close, "We must get within reach of her.");
    }
    let with_ram = |weights, range, has_ram: bool| {
        at(weights, range) + if has_ram && range == CLOSE { WEIGHT_OF_A_RAM } else { 0.0 }
    };
    let (we_ram, they_follow) = (outlook.vessel().design.ram, outlook.can_close(enemy.id));
    let they_ram = they_follow && outlook.has_a_ram(enemy);
    // What we would throw this round, less what she could throw back at that range or one nearer.
    let gain = |then: Level| {
        let volley = if has_fired { 0.0 } else { at(*ours, range).max(at(*ours, then)) };
        let ram = with_ram(*ours, then, we_ram) - at(*ours, then);
        let nearest = then.saturating_sub(they_follow.into());
        let reply = with_ram(*theirs, then, they_ram).max(with_ram(*theirs, nearest, they_ram));
        let next_volley = at(*ours, then).max(at(*ours, then.saturating_sub(1)));
        volley + ram - reply + next_volley / 2.0
    };
    let (staying, closing, opening) = (gain(range), gain(range.saturating_sub(1)), gain(range + 1));
    let open = || go(Course::Open, "Farther off, she can throw less at us.");
    let opened = (opening > staying.max(closing) && outlook.round() <= PATIENCE).then(open).flatten();
    opened.or_else(|| {
        (closing > staying).then(|| go(Course::Close, "Nearer, we have the heavier blow.")).flatten()
    })
}

fn fire(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    if !outlook.has_shot_left() {
        return None;
    }
    let shoot = |volley, reason| Plan::own(outlook, Order::Fire(volley), reason);
    let at_the_hull = |target| Volley { posting: Posting::InReach, ..Volley::at(target) };
    let enemy = &duel.enemy;
    if !enemy.boarded && at(duel.ours, duel.range) > 0.0 {
        let usual = at_the_hull(enemy.id);
        let called =
            called_shot(outlook, duel).and_then(|(aim, reason)| shoot(Volley { aim, ..usual }, reason));
        let plan = called
            .or_else(|| shoot(usual, "Her hull is the surest mark."))
            .or_else(|| shoot(Volley { shot: Some(Shot::Solid), ..usual }, "Solid shot carries farther."));
        if plan.is_some() {
            return plan;
        }
    }
    let mut others = outlook.enemies().filter(|other| other.id != enemy.id && !other.boarded);
    others.find_map(|other| shoot(at_the_hull(other.id), "She is within reach too."))
}

/// A called shot pays when one hit would free us of much of her fire, or stop her running.
fn called_shot(outlook: Outlook, duel: &Duel) -> Option<(Aim, &'static str)> {
    let (enemy, ours) = (&duel.enemy, at(duel.ours, duel.range));
    let volleys_to_sink_her = outlook.apparent_shp(enemy) * 10.0 / (ours * 0.55);
    if volleys_to_sink_her < 2.5 {
        return None;
    }
    let marks = [
        (
            Aim::HeavyCatapult,
            duel.range > if duel.boarding { 2 } else { CLOSE },
            "Her heavy catapult is what can hurt us most.",
        ),
        (Aim::Bridge, duel.range <= 1 && outlook.has_a_ram(enemy), "Without a bridge she cannot ram."),
        (
            Aim::Sails,
            duel.boarding && duel.range > 1 && outlook.apparent_speed(enemy) >= outlook.best_speed(),
            "We must slow her to catch her.",
        ),
    ];
    let mark = marks.into_iter().find(|&(aim, pays, _)| pays && outlook.shows(enemy, aim));
    mark.map(|(aim, _, reason)| (aim, reason))
}
