//! What a hero does when nobody says otherwise: under a bot, at an empty seat, or under standing orders.

use super::{Attempt, Boon, Guns, Ploy, check};
use crate::battle::{Ask, Decision, Outlook, Rules, ShipId, Sighted, Standing, Station};
use crate::common::grapple::GRAPNEL_RANGE;
use crate::sea::FEET_IN_A_LEVEL;

/// Under this chance of success, a ploy that can backfire does more harm than good.
const WORTH_THE_RISK: f64 = 0.42;

/// A ploy, whether the moment calls for it, and why.
type Leaning = (Ploy, bool, &'static str);

impl<R: Rules> Outlook<'_, R> {
    /// A checked attempt and the reason for it, unless that hero has no choice to make now.
    #[cold]
    pub fn usual_attempt(self, hero: Station) -> Option<(Attempt, &'static str)> {
        if !check::has_a_say(self.scene, self.decision, hero) {
            return None;
        }
        let moment = Moment::of(self);
        let leanings: &[Leaning] = match hero {
            Station::Captain => &moment.captains(),
            Station::Gunner => &moment.gunners(),
            Station::Bosun => &moment.bosuns(),
            Station::Lookout => &moment.lookouts(),
            Station::Boarder => &moment.boarders(),
        };
        let called_for = leanings.iter().filter(|(_, called_for, _)| *called_for);
        let mut attempts = called_for.map(|&(ploy, _, reason)| (self.aimed(hero, ploy), reason));
        attempts
            .find(|&(attempt, _)| self.is_sound(attempt))
            .or(Some((Attempt::new(hero, Ploy::StandBy), "")))
    }

    /// A ploy with its likeliest particulars: the nearest enemy, her gunner, the battery most needed.
    pub fn aimed(self, hero: Station, ploy: Ploy) -> Attempt {
        let enemy = self.nearest_enemy();
        let need =
            |guns: &Guns| guns.weight * if bears(guns, enemy) { 2.0 } else { 1.0 } / f64::from(guns.wait + 4);
        let drivable = self.batteries().filter(|(_, guns)| guns.can_be_driven && ploy == Ploy::Drive);
        Attempt {
            target: enemy.filter(|_| ploy.takes_a_target()).map(|enemy| enemy.id),
            battery: drivable.max_by(|a, b| need(&a.1).total_cmp(&need(&b.1))).map(|(battery, _)| battery),
            mark: (ploy == Ploy::PinDown).then_some(Station::Gunner),
            ..Attempt::new(hero, ploy)
        }
    }

    pub(crate) fn batteries(self) -> impl Iterator<Item = (u8, Guns)> {
        (0..=u8::MAX).map_while(move |battery| Some((battery, R::guns(self.scene, self.id(), battery)?)))
    }

    fn is_sound(self, attempt: Attempt) -> bool {
        let can_backfire =
            attempt.ploy == Ploy::Drive || attempt.ploy == Ploy::Press && self.scene.setup.ground.is_map();
        let chance = || check::roll_for(self.scene, self.id(), attempt).map_or(1.0, |roll| roll.chance());
        check::check_now(self.scene, self.decision, attempt).is_ok()
            && (!can_backfire || chance() >= WORTH_THE_RISK)
    }
}

fn bears(guns: &Guns, enemy: Option<Sighted>) -> bool {
    enemy.is_some_and(|enemy| guns.arc.is_none_or(|arc| arc == enemy.arc))
}

/// How things stand, as far as her own people can tell.
struct Moment<'a, R: Rules> {
    outlook: Outlook<'a, R>,
    enemy: Option<Sighted>,
    has_a_shot: bool,
    /// Her heaviest guns that will be loaded within a round or two.
    nearly_ready: Option<Guns>,
    /// The nearest enemy could hit her.
    is_under_fire: bool,
    in_a_boarding: bool,
    in_a_chase: bool,
    /// She could grapple this round, or be grappled.
    is_closing: bool,
}

impl<'a, R: Rules> Moment<'a, R> {
    fn of(outlook: Outlook<'a, R>) -> Self {
        let (ship, enemy) = (outlook.ship(), outlook.nearest_enemy());
        let feet = |id: ShipId| outlook.scene.feet(outlook.id(), id);
        let whole_turn = Outlook { decision: Decision { ask: Ask::Turn, ..outlook.decision }, ..outlook };
        let soon =
            outlook.batteries().map(|(_, guns)| guns).filter(|guns| guns.wait <= 2 && guns.weight > 0.0);
        let stride =
            if outlook.scene.setup.ground.unit() > 1 { FEET_IN_A_LEVEL } else { outlook.best_speed() };
        Self {
            outlook,
            enemy,
            has_a_shot: whole_turn.routine(Standing::FIRE_AT_WILL).is_some(),
            nearly_ready: soon.max_by(|a, b| a.weight.total_cmp(&b.weight)),
            is_under_fire: enemy.is_some_and(|enemy| enemy.range <= outlook.apparent_reach(&enemy).into()),
            in_a_boarding: !ship.grappled.is_empty() || ship.defense.is_some() || ship.party.is_some(),
            in_a_chase: ship.is_fleeing() || enemy.is_some_and(|enemy| enemy.fleeing),
            is_closing: enemy.is_some_and(|enemy| feet(enemy.id) <= GRAPNEL_RANGE + f64::from(stride)),
        }
    }

    fn lacks(&self, boon: Boon) -> bool {
        !self.outlook.ship().stations.has(boon)
    }

    fn captains(&self) -> [Leaning; 6] {
        let on_a_map = self.outlook.scene.setup.ground.is_map();
        [
            (Ploy::Rally, self.in_a_boarding, "It has come to cutlasses."),
            (Ploy::Press, self.in_a_chase || self.is_closing && !on_a_map, "Every foot counts now."),
            (Ploy::Weave, self.is_under_fire && !self.has_a_shot, "We have no shot to spoil."),
            (Ploy::Rally, self.is_under_fire && self.lacks(Boon::Rallied), "The crew may need heart soon."),
            (Ploy::Tighten, self.is_under_fire, "A tighter turn brings fresh guns to bear."),
            (Ploy::Press, !self.is_under_fire || !on_a_map, "More way gives us the choice of position."),
        ]
    }

    fn gunners(&self) -> [Leaning; 4] {
        let is_a_step_short =
            self.nearly_ready.is_some_and(|guns| guns.can_be_driven && bears(&guns, self.enemy));
        let will_fire = self.has_a_shot || self.nearly_ready.is_some_and(|guns| bears(&guns, self.enemy));
        [
            (Ploy::Drive, is_a_step_short, "One more effort brings another shot."),
            (Ploy::Lay, will_fire && self.lacks(Boon::Laid), "The next volley is at hand."),
            (Ploy::Drive, true, "The sooner they are loaded, the sooner we fire."),
            (Ploy::Lay, true, "There is time to aim well."),
        ]
    }

    fn bosuns(&self) -> [Leaning; 5] {
        let is_unshored = R::SHORING.iter().any(|&boon| self.lacks(boon));
        let many_are_hurt = check::hands_to_tend(self.outlook.scene, self.outlook.id()) >= 2;
        [
            (Ploy::Lead, true, "It will only get worse if it is left."),
            (Ploy::JuryRig, self.lacks(Boon::JuryRigged) && !self.in_a_boarding, "She needs her sails."),
            (Ploy::Tend, self.in_a_boarding || many_are_hurt && !is_unshored, "We need every hand."),
            (Ploy::Shore, is_unshored, "There are more hits to come."),
            (Ploy::Tend, true, "We need every hand."),
        ]
    }

    fn lookouts(&self) -> [Leaning; 5] {
        let is_a_long_shot = self
            .nearly_ready
            .zip(self.enemy)
            .is_some_and(|(guns, enemy)| enemy.range >= guns.long_range.into());
        [
            (Ploy::Search, self.enemy.is_none(), "Somebody is out there."),
            (Ploy::CallShot, is_a_long_shot && self.lacks(Boon::Called), "The guns need my eyes."),
            (Ploy::ReadWind, self.lacks(Boon::WindRead), "The helm can use the next gust."),
            (Ploy::Study, self.lacks(Boon::Studying), "We should know what she has left."),
            (Ploy::Search, true, "She may not be alone."),
        ]
    }

    fn boarders(&self) -> [Leaning; 5] {
        [
            (Ploy::Charge, self.in_a_boarding, "The deck is won or lost now."),
            (Ploy::Grapnels, self.is_closing && self.lacks(Boon::Grapnels), "She is nearly alongside."),
            (Ploy::Snipe, true, "Each hand fewer tells in the end."),
            (Ploy::PinDown, self.is_under_fire, "Gunners cannot aim with their heads down."),
            (Ploy::Grapnels, true, "There is time to make ready."),
        ]
    }
}
