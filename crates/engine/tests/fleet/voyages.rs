use serde_json::json;
use weathergage_engine::RuleSet;
use weathergage_engine::fleet::{Sky, Weather};
use weathergage_engine::sea::{Heading, WindStrength};
use weathergage_engine::view::Viewer;

use crate::{Gm, MASTER, set};

/// Each day's weather and miles, for a ship bound west.
fn days(gm: &mut Gm, drive: &str, count: usize) -> Vec<(Weather, u32)> {
    gm.gull("voyage", json!({ "miles": 20_000, "heading": "W", "encounters": 0, "drive": drive }));
    let mut run = 0;
    let day = |_| {
        gm.order("sail", json!({}));
        let voyage = gm.fleet.books.voyage.as_ref().unwrap();
        (voyage.weather.unwrap(), voyage.miles_run - std::mem::replace(&mut run, voyage.miles_run))
    };
    (0..count).map(day).collect()
}

fn points_off(weather: Weather) -> u8 {
    (weather.wind.from.turn_to(Heading::WEST).abs() / 45.0) as u8
}

#[test]
fn the_weather_is_rolled_on_d100() {
    let count = |sky| (1..=100).filter(|&roll| Sky::from_d100(roll) == sky).count();
    let skies = [Sky::Normal, Sky::Abnormal, Sky::Precipitation, Sky::Storm, Sky::PowerfulStorm];
    assert_eq!(skies.map(count), [70, 10, 10, 9, 1]);
}

#[test]
fn a_day_under_sail_is_24_hours_at_a_tenth_of_the_speed_that_the_wind_and_her_heading_give() {
    let mut gm = Gm::keeping("stormwrack", &format!("class = 'caravel'\n{MASTER}"));
    let days = days(&mut gm, "sail", 80);
    for &(weather, miles) in &days {
        let fair = 30 * (weather.wind.strength as u32).min(3) * 24 / 10;
        assert_eq!(miles, fair / [3, 2, 1, 1, 1][usize::from(points_off(weather))], "{weather}");
    }
    assert!(days.iter().any(|day| points_off(day.0) == 0) && days.iter().any(|day| day.1 == 0));
}

#[test]
fn a_day_at_the_oars_is_10_hours_whatever_the_wind() {
    let mut gm = Gm::keeping("southland", &format!("class = 'galley'\n{MASTER}"));
    assert!(days(&mut gm, "oars", 20).iter().all(|day| day.1 == 40));
}

#[test]
fn failed_navigation_and_a_half_full_hold_each_cost_a_quarter() {
    let mut gm = Gm::keeping("exploration-age", "class = 'galley'\nhp = 100000\nseamanship = 0");
    let mut miles: Vec<u32> = days(&mut gm.clone(), "oars", 12).iter().map(|day| day.1).collect();
    gm.gull("load", json!({ "goods": "salt", "tons": 65 }));
    miles.extend(days(&mut gm, "oars", 12).iter().map(|day| day.1));
    assert!(
        miles[..12].contains(&40) && miles[..12].iter().all(|miles| [40, 30].contains(miles)),
        "{miles:?}"
    );
    assert!(
        miles[12..].contains(&23) && miles[12..].iter().all(|miles| [30, 23].contains(miles)),
        "{miles:?}"
    );
}

#[test]
fn a_ship_that_cannot_move_is_towed_at_half_the_pace() {
    let mut gm = Gm::keeping("southland", &format!("class = 'galley'\n{MASTER}"));
    gm.order("buy", json!({ "class": "southland/sailing-ship", "name": "Hulk" }));
    gm.order("amend", json!({ "ship": "Hulk", "seamanship": 50 }));
    assert!(days(&mut gm, "oars", 5).iter().all(|day| day.1 == 20));
}

#[test]
fn every_storm_staves_in_a_hopeless_captain_until_she_founders() {
    let ships = [
        ("exploration-age", "galley", 5),
        ("southland", "galley", 5),
        ("dino-pirates", "frigate", 5),
        ("stormwrack", "cog", 1),
    ];
    for (rules, class, storms) in ships {
        let mut gm = Gm::keeping(rules, &format!("class = '{class}'\nseamanship = -50"));
        gm.gull("voyage", json!({ "miles": 20_000, "encounters": 0, "mend": false }));
        let lines = gm.order("sail-on", json!({})).lines;
        let checks = lines.iter().filter(|line| line.rule.as_deref() == Some("common.foundering"));
        assert_eq!(checks.count(), storms, "{rules}");
        assert_eq!(gm.view().whereabouts, "Foundered on the way to port");
        assert_eq!(gm.fleet.books.voyage, None);
    }
}

#[test]
fn the_forecast_matches_what_can_be_worked_out_by_hand() {
    // A rowboat makes 15 miles a day, and sinks at her first failed check.
    let gm = Gm::keeping("exploration-age", "class = 'rowboat'\nseamanship = -50");
    let forecast =
        gm.fleet.quote(&json!({ "do": "voyage", "ship": "Gull", "miles": 60 })).unwrap().forecast.unwrap();
    assert_eq!(forecast.days, Some([5; 3]), "12 miles a day, always off course");
    assert!((forecast.loss - (1.0 - 0.9f64.powi(5))).abs() < 0.05, "{forecast:?}");
    assert_eq!(gm.fleet.books.voyage, None);
}

#[test]
fn a_voyage_ends_in_port_with_its_days_on_the_calendar() {
    let mut gm = Gm::keeping("exploration-age", &format!("class = 'airship'\n{MASTER}"));
    gm.set_out(1500);
    assert_eq!(gm.order("sail-on", json!({})).lines.last().unwrap().text, "Gull reaches port after 3 days.");
    assert_eq!(
        (gm.view().whereabouts, gm.fleet.books.calendar.date()),
        ("In port".into(), "Day 4 of year 1".into())
    );
}

#[test]
fn a_ship_adrift_asks_for_orders_after_a_month() {
    let mut gm = Gm::keeping("exploration-age", &format!("class = 'sailing-ship'\n{MASTER}"));
    gm.hurt([set("mast_1", 0), set("mast_2", 0)]);
    gm.set_out(100);
    assert_eq!(gm.fleet.view().unwrap().voyage.unwrap().forecast.unwrap().stranded, 1.0);
    assert_eq!(gm.order("sail-on", json!({})).bill.hours, 30 * 24);
}

#[test]
fn every_usual_encounter_opens_as_a_battle_in_the_days_wind_with_a_whole_squadron() {
    for rules in RuleSet::ALL {
        let class = if *rules == RuleSet::DinoPirates { "frigate" } else { "galley" };
        let mut gm = Gm::keeping(&rules.to_string(), &format!("class = '{class}'\n{MASTER}"));
        for name in ["Tern", "Skua", "Carrion Crow"] {
            gm.order("buy", json!({ "class": format!("{rules}/{class}"), "name": name }));
        }
        gm.gull("voyage", json!({ "miles": 900, "encounters": 100, "heading": "NE" }));
        gm.order("sail-on", json!({}));
        let voyage = gm.fleet.books.voyage.clone().unwrap();
        assert_eq!(voyage.days, 1);
        assert!(gm.try_order("sail", json!({})).err().unwrap().contains("in sight"));
        gm.order("avoid", json!({}));
        for (index, encounter) in gm.fleet.encounters(*rules).iter().enumerate() {
            gm.order("meet", json!({ "encounter": index }));
            let view = gm.order("engage", json!({})).battle.unwrap().view(Viewer::Gm);
            assert_eq!((&view.title, view.wind), (&encounter.title, voyage.weather.unwrap().wind));
            assert_eq!(view.ships.iter().filter(|ship| ship.side == view.ships[0].side).count(), 4);
        }
    }
}

#[test]
fn the_gm_rewrites_the_table_and_a_mistake_in_an_encounter_is_refused_at_once() {
    let mut gm = Gm::keeping("exploration-age", &format!("class = 'galley'\n{MASTER}"));
    let write = |class: &str| {
        let ship = format!(
            "[[ships]]\nname = 'Ghost'\nside = 'Dead'\nclass = {class}\nat = [500, 0]\nheading = 'N'"
        );
        json!({ "rules": "exploration-age", "title": "A ghost ship", "scenario": ship })
    };
    assert!(
        gm.try_order("write-encounter", write("'warshp'")).err().unwrap().contains("Did you mean `warship`?")
    );
    assert!(gm.try_order("write-encounter", write("warship")).err().unwrap().contains("line 4"));
    for encounter in 0..gm.fleet.encounters(RuleSet::ExplorationAge).len() {
        gm.order("weigh", json!({ "rules": "exploration-age", "encounter": encounter, "weight": 0 }));
    }
    gm.order("write-encounter", write("'warship'"));
    gm.gull("voyage", json!({ "miles": 9000, "encounters": 100 }));
    for _ in 0..10 {
        assert!(gm.order("sail", json!({})).lines.last().unwrap().text.ends_with("A ghost ship."));
        gm.order("avoid", json!({}));
    }
}

#[test]
fn only_a_storm_brings_a_wind_that_calls_for_a_check() {
    let mut rng = weathergage_dice::Rng::new(3);
    for weather in std::iter::repeat_with(|| Weather::roll(None, &mut rng)).take(2000) {
        let dc = match (weather.sky, weather.wind.strength) {
            (Sky::Storm, _) => Some(0),
            (Sky::PowerfulStorm, WindStrength::Windstorm) => Some(5),
            (Sky::PowerfulStorm, _) => Some(10),
            _ => None,
        };
        assert_eq!(weather.peril(), dc);
    }
}
