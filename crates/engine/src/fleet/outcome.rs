//! `common.fleet`: what a battle leaves of the ships that are kept, and of their prizes.

use super::{Kept, LogLine, rule};
use crate::battle::{Berth, Rule, Scene, ShipId, Status};
use crate::{AnyBattle, Game, story, words};

/// A battle's entry in the ledger.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub ships: Vec<Kept>,
    pub lines: Vec<LogLine>,
}

pub fn keeps_ships(battle: &AnyBattle) -> bool {
    with_battle!(battle, battle => battle.scene().ids().any(|ship| is_kept(battle.scene(), ship)))
}

/// As the battle stands. A prize is renamed until `is_taken` allows her name.
pub fn outcome(battle: &AnyBattle, date: &str, is_taken: &dyn Fn(&str) -> bool) -> Outcome {
    with_battle!(battle, battle => tally(Scene::new(battle.scene().setup, &battle.after_the_aftermath()), date, is_taken))
}

fn is_kept<R: Game>(scene: Scene<R>, ship: ShipId) -> bool {
    scene.vessel(ship).kept.as_ref().is_some_and(|kept| kept.keep)
}

/// Those who are neither lost nor prisoners, in her and in her boats.
fn survivors<R: Game>(scene: Scene<R>, ship: ShipId) -> u16 {
    use Berth::{Aboard, Boarding, Boats, PickedUp, PrizeCrew, Swimming};
    let launched =
        R::boats(scene.design(ship)).into_iter().filter(|&boat| scene.ship(boat).status != Status::Waiting);
    let free = |ship| {
        [Aboard, Boarding, PrizeCrew, Swimming, Boats, PickedUp].map(|berth| scene.ship(ship).muster[berth])
    };
    launched.chain([ship]).flat_map(free).fold(0, u16::saturating_add)
}

fn as_she_is<R: Game>(scene: Scene<R>, ship: ShipId) -> Option<Kept> {
    let mut kept = Kept::clone(scene.vessel(ship).kept.as_ref()?);
    kept.set_wear(&R::wear(scene, ship, &kept.wear()));
    kept.side = scene.side_name(scene.side(ship)).to_owned();
    kept.hands = survivors(scene, ship);
    kept.in_action = scene.state.verdict.is_none().then(|| scene.setup.title.clone());
    Some(kept)
}

fn tally<R: Game>(scene: Scene<R>, date: &str, is_taken: &dyn Fn(&str) -> bool) -> Outcome {
    let title = &scene.setup.title;
    let mut lines = Vec::new();
    let mut write =
        |rule: Rule, text| lines.push(LogLine { date: date.to_owned(), text, rule: rule.key(), gp: 0 });
    write(
        rule::FLEET,
        match scene.state.verdict {
            Some(verdict) => format!("{title}: {}.", story::headline(scene, verdict).trim_end_matches('.')),
            None => format!("{title}: undecided so far."),
        },
    );

    let mut ships: Vec<(ShipId, Kept)> = Vec::new();
    let mut prizes: Vec<(ShipId, Kept)> = Vec::new();
    for (ship, mut kept) in scene.ids().filter_map(|ship| Some((ship, as_she_is(scene, ship)?))) {
        let state = scene.ship(ship);
        let captor = state.captor.filter(|_| state.status == Status::Captured);
        let keeps = |side| scene.ids().any(|other| is_kept(scene, other) && scene.side(other) == side);
        match captor {
            Some(side) if keeps(side) => {
                (kept.side, kept.hands) = (scene.side_name(side).to_owned(), 0);
                prizes.push((ship, kept));
                continue;
            }
            Some(side) => kept.lost = Some(format!("was taken by {} in {title}", scene.side_name(side))),
            None if state.status.is_wrecked() => kept.lost = Some(format!("was wrecked in {title}")),
            None => {}
        }
        if kept.keep {
            write(rule::FLEET, report(scene, ship, &kept));
            ships.push((ship, kept));
        }
    }

    for index in 0..ships.len() {
        if ships[index].1.lost.is_some() {
            let (hands, side) = (std::mem::take(&mut ships[index].1.hands), ships[index].1.side.clone());
            if let Some((_, consort)) = best_manned(&mut ships, &side).filter(|_| hands > 0) {
                consort.hands = consort.hands.saturating_add(hands);
                write(rule::FLEET, format!("{} takes in {}.", consort.name, words::count(hands, "survivor")));
            }
        }
    }
    for (ship, mut prize) in prizes {
        if let Some((captor, kept)) = best_manned(&mut ships, &prize.side) {
            let spare = kept.hands.saturating_sub(R::least_crew(scene.design(*captor)));
            prize.hands = R::least_crew(scene.design(ship)).min(spare);
            kept.hands -= prize.hands;
            prize.days_out = kept.days_out.map(|_| 0);
        }
        if !std::mem::replace(&mut prize.keep, true) {
            let is_used = |name: &str| {
                is_taken(name) || ships.iter().any(|(_, other)| crate::names::same(&other.name, name))
            };
            let stem: String = prize.name.chars().take(54).collect();
            let numbered = (2..).map(|number| format!("{stem} {number}"));
            prize.name = [prize.name.clone()]
                .into_iter()
                .chain(numbered)
                .find(|name| !is_used(name))
                .unwrap_or_default();
        }
        let crew = words::count(prize.hands, "hand");
        write(
            crate::common::rule::PRIZE,
            format!("{} joins the fleet as a prize, with {crew} put aboard.", prize.name),
        );
        ships.push((ship, prize));
    }
    Outcome { ships: ships.into_iter().map(|(_, kept)| kept).collect(), lines }
}

fn best_manned<'a>(ships: &'a mut [(ShipId, Kept)], side: &str) -> Option<&'a mut (ShipId, Kept)> {
    ships
        .iter_mut()
        .filter(|(_, kept)| kept.side == side && kept.lost.is_none())
        .max_by_key(|(_, kept)| kept.hands)
}

fn report<R: Game>(scene: Scene<R>, ship: ShipId, kept: &Kept) -> String {
    if let Some(fate) = &kept.lost {
        return format!("{} {fate}.", kept.name);
    }
    let mut faults = R::faults(scene.design(ship), &kept.wear());
    let fallen = scene.vessel(ship).crew.hands.saturating_sub(kept.hands);
    faults.extend((fallen > 0).then(|| format!("{} lost", words::count(fallen, "hand"))));
    match faults.is_empty() {
        true => format!("{} is unharmed.", kept.name),
        false => format!("{} comes out with {}.", kept.name, words::list(faults)),
    }
}
