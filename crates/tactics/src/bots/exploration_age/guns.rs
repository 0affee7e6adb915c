//! What to fire at, and when.

use weathergage_engine::battle::Sighted;
use weathergage_engine::common::harm::Part;
use weathergage_engine::rules::exploration_age::{Battery, Order, Posting, Ship, Shot, Volley};
use weathergage_engine::sea::Arc;

use super::{Intent, Outlook, Plan, helm};

fn batteries(outlook: Outlook<'_>) -> &[Battery] {
    &outlook.vessel().design.batteries
}

fn weight(battery: &Battery) -> f64 {
    f64::from(battery.count) * battery.weapon.mean_damage()
}

/// The actions that each of a battery's weapons needs before it can fire.
fn work<'a>(own: &'a Ship, battery: &Battery) -> impl Iterator<Item = u16> + use<'a> {
    (battery.first..battery.first + battery.count).map(|gun| own.work_at(gun).into())
}

pub fn heaviest_volley(outlook: Outlook) -> f64 {
    let mut weights = [0.0; 4];
    batteries(outlook).iter().for_each(|battery| weights[battery.arc as usize] += weight(battery));
    weights.into_iter().fold(0.0, f64::max)
}

/// The weapons in one arc. The ranges are those of the first battery there.
pub struct Side {
    pub arc: Arc,
    /// Rounds until most of them can fire.
    pub wait: u32,
    pub long_range: f64,
    least_range: f64,
    range: f64,
    weight: f64,
}

impl Side {
    fn of(outlook: Outlook, arc: Arc) -> Option<Self> {
        let here = batteries(outlook).iter().filter(|battery| battery.arc == arc);
        let (weapon, own) = (&here.clone().next()?.weapon, &outlook.ship().own);
        let (mut count, mut actions, mut total) = (0, 0, 0.0);
        for battery in here {
            actions += u32::from(work(own, battery).sum::<u16>());
            count += u32::from(battery.count);
            total += weight(battery);
        }
        let hands = u32::from(outlook.spare_hands() + outlook.ship().turn.hands);
        Some(Self {
            arc,
            wait: actions / hands.min(count * u32::from(outlook.house().hands_per_gun)).max(1),
            long_range: weapon.long_range.into(),
            least_range: weapon.least_range.into(),
            range: weapon.range.into(),
            weight: total,
        })
    }

    pub fn reaches(&self, range: f64) -> bool {
        (self.least_range..=self.long_range).contains(&range)
    }

    /// Well inside the weapons' normal range, and outside that of grapnels.
    pub fn fighting_range(&self) -> (f64, f64) {
        let nearest = self.least_range + 60.0;
        (nearest, nearest.max(self.range * 0.75))
    }
}

/// The side that will soonest throw the most weight. Coming round counts as a round lost, so she
/// changes sides only for a good reason.
pub fn best_side(outlook: Outlook, enemy: &Sighted) -> Option<Side> {
    let bearing = helm::bearing(outlook.ship().pose, enemy.pose.center());
    let helm = f64::from(outlook.vessel().design.turn.max(1));
    let worth = |side: &Side| {
        let wait = f64::from(side.wait);
        let turning = helm::turn_to_bear(bearing, side.arc) / helm;
        let delay = if side.arc == enemy.arc { wait } else { 1.0 + wait.max(turning - 1.0) + turning * 0.1 };
        side.weight / (1.0 + delay)
    };
    let sides =
        [Arc::Port, Arc::Starboard, Arc::Fore, Arc::Aft].into_iter().filter_map(|arc| Side::of(outlook, arc));
    sides.map(|side| (worth(&side), side)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, side)| side)
}

/// Full crews for her largest battery that reaches the enemy.
pub fn hands_wanted(outlook: Outlook, enemy: &Sighted) -> u16 {
    let reaching =
        batteries(outlook).iter().filter(|battery| enemy.range <= battery.weapon.long_range.into());
    reaching.map(|battery| u16::from(battery.count)).max().unwrap_or(0) * outlook.house().hands_per_gun
}

/// A ship armed only astern is built to run.
pub fn has_a_broadside(outlook: Outlook) -> bool {
    batteries(outlook).iter().any(|battery| battery.arc != Arc::Aft)
}

fn is_long_range(outlook: Outlook, enemy: &Sighted) -> bool {
    let mut bearing = batteries(outlook).iter().filter(|battery| battery.arc == enemy.arc);
    bearing.all(|battery| enemy.range > battery.weapon.range.into())
}

/// `before_moving`, she passes up a long shot that her move would make a short one.
pub fn fire(outlook: Outlook, intent: Intent, before_moving: bool) -> Option<Plan> {
    if outlook.spare_hands() == 0 {
        return None;
    }
    let is_worth_a_shot = |enemy: &Sighted| {
        let holds_our_boarders =
            enemy.boarded && !outlook.ship().grappled.contains(enemy.id) || outlook.ship().party.is_some();
        let is_better_after_moving = || {
            let closer = Sighted { range: enemy.range - f64::from(outlook.feet_left()), ..*enemy };
            is_long_range(outlook, enemy) && !is_long_range(outlook, &closer)
        };
        !(holds_our_boarders || before_moving && intent != Intent::Run && is_better_after_moving())
    };
    // The weakest first, since a ship fights at full strength until she sinks.
    let toughness = |enemy: &Sighted| {
        let hull = outlook.apparent_hull(enemy) * f64::from(enemy.size.length);
        if is_long_range(outlook, enemy) { hull * 1.5 } else { hull }
    };
    let mut best: Option<(Sighted, Volley)> = None;
    for enemy in outlook.enemies() {
        let nearly_ready = nearly_ready(outlook, enemy.arc);
        let is_weaker = || best.is_none_or(|(best, _)| toughness(&enemy) < toughness(&best));
        // Posting hands looks along the line of fire, which is slow in a fleet action, so it comes last.
        if nearly_ready > 0 && is_weaker() && is_worth_a_shot(&enemy) {
            best = best_posting(outlook, &enemy, nearly_ready).map(|volley| (enemy, volley)).or(best);
        }
    }
    let (enemy, volley) = best?;
    let (volley, reason) = aimed(outlook, &enemy, intent, volley);
    Plan::own(outlook, Order::Fire(volley), reason)
}

/// The weapons in an arc that a full crew could fire this round.
fn nearly_ready(outlook: Outlook, arc: Arc) -> usize {
    let (own, most) = (&outlook.ship().own, outlook.house().hands_per_gun);
    let in_battery = |battery: &Battery| work(own, battery).filter(|&work| work < most).count();
    batteries(outlook).iter().filter(|battery| battery.arc == arc).map(in_battery).sum()
}

/// The posting that fires the most weapons, if any fires.
fn best_posting(outlook: Outlook, enemy: &Sighted, nearly_ready: usize) -> Option<Volley> {
    let evenly = Volley::at(enemy.id);
    let sparingly = Volley { posting: Posting::Sparingly, ..evenly };
    match outlook.shots_in(evenly) {
        shots if shots < nearly_ready && outlook.shots_in(sparingly) > shots => Some(sparingly),
        shots => (shots > 0).then_some(evenly),
    }
}

fn aimed(outlook: Outlook, enemy: &Sighted, intent: Intent, volley: Volley) -> (Volley, &'static str) {
    let keeps_pace = outlook.apparent_speed(enemy) >= outlook.best_speed();
    let must_be_slowed = keeps_pace && (intent != Intent::Shoot || enemy.fleeing);
    let fires_fire =
        batteries(outlook).iter().any(|battery| battery.arc == enemy.arc && battery.shot == Shot::Fire);
    let can_be_slowed = outlook.is_under_sail(enemy) && outlook.masts_standing(enemy) > 0;
    if must_be_slowed && can_be_slowed && !fires_fire {
        (Volley { aim: Part::Masts, ..volley }, "Without her masts she cannot keep pace with us.")
    } else if outlook.is_afire(enemy) && outlook.apparent_hands(enemy) <= 10 {
        (Volley { shot: Some(Shot::Fire), ..volley }, "She has too few hands to fight more fires.")
    } else if fires_fire {
        (volley, "Fire will keep her hands from her guns.")
    } else {
        (volley, "The guns bear and are ready.")
    }
}

pub fn load(outlook: Outlook) -> Option<Plan> {
    Plan::own(outlook, Order::Load { arc: None, hands: None }, "The guns come before small arms.")
}
