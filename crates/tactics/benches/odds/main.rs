//! The simulator on one core: `cargo bench -p weathergage-tactics --bench odds`.

mod bare;

use std::hint::black_box;
use std::time::Instant;

use bare::Duel;
use weathergage_engine::{AnyBattle, scenario};
use weathergage_tactics::odds::{self, Report, Trial};

fn main() {
    println!("Duel at anchor      ns an attack   bare loop   ratio");
    duel("cannon", "warship", 300, &Duel { hp: 315, guns: 15, damage_dice: 8, sides: 10 });
    duel("ballista", "sailing-ship", 120, &Duel { hp: 105, guns: 5, damage_dice: 3, sides: 10 });

    println!("\nCaptains                      ship-turns a second   ns a ship-turn   10,000 battles");
    for built_in in scenario::BUILT_IN {
        captains(built_in.name, built_in.text);
    }
    for ships in [2, 6, 20] {
        captains(&format!("{ships} sailing ships"), &two_lines(ships));
    }
}

fn duel(weapon: &str, class: &str, apart: u32, bare: &Duel) {
    const BATTLES: u64 = 300_000;
    let (guns, crew) = (bare.guns, bare.guns * 4 + 5);
    let ship = |name, east, arc| {
        format!(
            "[[ships]]\nname = '{name}'\nside = '{name}'\nclass = '{class}'\nat = [{east}, 0]\nheading = 'N'\n\
             bot = 'stand'\ncrew = {crew}\nweapons = [{{ kind = '{weapon}', count = {guns}, arc = '{arc}' }}]\n"
        )
    };
    let battle = exploration_age(&(ship("West", 0, "starboard") + &ship("East", apart, "port")));
    let battle = AnyBattle::from_scenario(&battle, 0).expect("the duel is sound");
    let ours = nanoseconds_for_each(|| simulate(&battle, BATTLES).attack_rolls);
    let floor = nanoseconds_for_each(|| black_box(bare).play(BATTLES));
    println!("{:<20}{ours:>12.1}{floor:>12.1}{:>8.2}", format!("{guns} × {weapon}"), ours / floor);
}

fn captains(name: &str, text: &str) {
    const SAMPLE: u64 = 100;
    const SHIP_TURNS: u64 = 200_000;
    let battle = AnyBattle::from_scenario(text, 0).expect("the scenario is sound");
    let turns_a_battle = simulate(&battle, SAMPLE).ship_turns as f64 / SAMPLE as f64;
    let each = nanoseconds_for_each(|| simulate(&battle, SHIP_TURNS / turns_a_battle as u64).ship_turns);
    println!("{name:<30}{:>19.0}{each:>17.0}{:>15.2} s", 1e9 / each, each * turns_a_battle / 1e5);
}

/// Two lines abreast, sailing at each other.
fn two_lines(ships: u32) -> String {
    let ship = |index: u32| {
        let (side, north, heading) =
            if index.is_multiple_of(2) { ("South", 0, "N") } else { ("North", 600, "S") };
        format!(
            "[[ships]]\nname = 'Ship {index}'\nside = '{side}'\nclass = 'sailing-ship'\nat = [{}, {north}]\n\
             heading = '{heading}'\n",
            index * 75
        )
    };
    exploration_age(&(0..ships).map(ship).collect::<String>())
}

fn exploration_age(ships: &str) -> String {
    format!("rules = 'exploration-age'\n{ships}")
}

fn simulate(battle: &AnyBattle, battles: u64) -> Report {
    odds::run(battle, Trial { battles, seed: 1, threads: Some(1) }, &|_| ())
        .expect("the trial is within limits")
}

/// The best of five runs of `work`, which returns how many things it did.
fn nanoseconds_for_each(work: impl Fn() -> u64) -> f64 {
    let once = |_| {
        let start = Instant::now();
        let count = black_box(work());
        start.elapsed().as_nanos() as f64 / count as f64
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}
