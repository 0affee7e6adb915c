use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;
use weathergage_engine::battle::Rule;
use weathergage_engine::view::{Choice, Field, Group, Input, Viewer};
use weathergage_engine::{AnyBattle, scenario};

use super::*;

/// Orders of no game that the engine has.
fn menu() -> Menu {
    let form = |word| Form::new(Group::Crew, word, word, Rule(""), "");
    let one_of = |key, names: &[&str]| Field::choice(key, names.iter().map(|&name| Choice::new(name, name)));
    let hail = form("hail")
        .field(one_of("ship", &["Black Pearl", "Black Swan", "Flagship", "Tender 2"]))
        .field(one_of("by", &["Voice", "Flag"]).or_first())
        .field(Field::number("count", 1..=9, 1).counted_in("times", 1))
        .field(Field::switch("rudely", false));
    let haul = Form { refusal: Some("There is no rope.".into()), ..form("haul") };
    let sail = form("sail").field(Field::new("legs", Input::Legs).or(json!([{ "ahead": 20 }])));
    let hex =
        form("hex").field(Field::new("amount", Input::Dice)).field(Field::new("toward", Input::Heading));
    let mut menu = Menu::default();
    menu.add(&Route::Decision { id: DecisionId(1), ship: "Sea Wolf".into() }, [hail, haul, sail]);
    menu.add(&Route::Gm, [hex, form("salt")]);
    menu
}

fn parse(line: &str) -> Value {
    menu().parse(line).unwrap().1
}

#[test]
fn each_word_goes_to_the_field_that_takes_it_and_defaults_fill_the_rest() {
    let order = json!({ "do": "hail", "ship": "Black Pearl", "by": "Flag", "count": 3, "rudely": false });
    for line in [
        "hail black-pearl flag 3",
        "HAIL 3 Flag Black Pearl",
        "hai the pearl by flag, count 3",
        "hail c=3 by=f ship=black pe rudely=no",
        "sea wolf: hail \"Black Pearl\" flag 3",
    ] {
        assert_eq!(parse(line), order, "{line}");
    }
    assert_eq!(parse("hail swan rude")["rudely"], true);
}

#[test]
fn a_number_in_a_name_is_part_of_it_only_after_the_name() {
    assert_eq!(parse("hail tender 2 3")["count"], 3);
    assert_eq!(parse("hail 2 tender")["count"], 2);
}

#[test]
fn legs_are_feet_and_turns_in_order() {
    assert_eq!(
        parse("sail 10 port 45 10")["legs"],
        json!([{ "ahead": 10 }, { "port": 45.0 }, { "ahead": 10 }])
    );
    assert_eq!(parse("sail 5 ft then s 22.5°")["legs"], json!([{ "ahead": 5 }, { "starboard": 22.5 }]));
    assert_eq!(parse("sail 5 turn left 45 right 90"), parse("sail 5 port 45 starboard 90"));
    assert_eq!(parse("sail astern 10ft")["legs"], json!([{ "astern": 10 }]));
    assert_eq!(parse("sail")["legs"], json!([{ "ahead": 20 }]));
}

#[test]
fn dice_may_have_spaces_and_a_heading_is_a_point_or_degrees() {
    assert_eq!(parse("hex ne 2d6 + 3"), json!({ "do": "hex", "amount": "2d6+3", "toward": 45.0 }));
    assert_eq!(parse("hex 28 100"), json!({ "do": "hex", "amount": "28", "toward": 100.0 }));
}

#[test]
fn a_prefix_means_the_gms_order_only_if_it_begins_no_other() {
    assert_eq!(parse("sa")["do"], "sail");
    assert_eq!(parse("sal")["do"], "salt");
    assert_eq!(parse("gm: sa")["do"], "salt");
}

#[test]
fn a_mistake_is_told_with_what_would_work() {
    for (line, advice) in [
        ("ha", "could be hail or haul"),
        ("hial", "Did you mean `hail`?"),
        ("haul", "There is no rope."),
        ("hail", "needs its ship: black-pearl, black-swan, flagship or tender-2"),
        ("hail black", "could be black-pearl or black-swan"),
        ("hail swan 10", "count takes 1 to 9 times, not 10"),
        ("hail swan vioce", "Did you mean `voice`?"),
        ("hail swan ship=pearl", "ship is given twice"),
        ("hail swan tone=low", "only ship, by, count or rudely"),
        ("hail swan count=", "count takes 1 to 9"),
        ("sail port", "`port 45`"),
        ("sail 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "at most 16 legs"),
        ("dive", "Try hail or sail."),
        ("sail -5", "whole number of feet"),
        ("gull: sail", "No ship named \"gull\""),
    ] {
        let mistake = menu().parse(line).unwrap_err();
        assert!(mistake.contains(advice), "{line}: {mistake}");
    }
}

#[test]
fn completion_offers_open_orders_then_the_words_of_their_fields() {
    let complete = |line| menu().complete(line);
    assert_eq!(complete("h"), (0, vec!["hail".into(), "hex".into()]));
    assert_eq!(complete("hail Bl"), (5, vec!["black-pearl".into(), "black-swan".into()]));
    assert_eq!(complete("hail swan ").1, ["flag", "voice"]);
    assert_eq!(complete("hail swan c").1, ["count="]);
    assert_eq!(complete("hail by=v").1, ["by=voice"]);
    assert_eq!(complete("sail 10 p").1, ["port"]);
}

#[test]
fn every_move_and_shot_on_offer_can_be_spelled_and_typed() {
    for built_in in scenario::BUILT_IN {
        let mut battle = AnyBattle::from_scenario(built_in.text, 1).unwrap();
        weathergage_tactics::begin(&mut battle);
        let view = battle.view(Viewer::Gm);
        let (menu, offers) = (Menu::new(&view), &view.decisions[0].offers);
        let moves = offers.moves.iter().map(|offer| &offer.order);
        for order in moves.chain(offers.shots.iter().map(|offer| &offer.order)) {
            let line = spell(&offers.forms, order).unwrap_or_else(|| panic!("no words for {order}"));
            assert!(battle.preview(view.decisions[0].id, &menu.parse(&line).unwrap().1).is_ok(), "{line}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_line_is_read_or_refused_and_can_be_completed(
        menu in any::<Index>(),
        form in any::<Index>(),
        rest in "( |=|:|,|\"|-|°|é|İ|ft|port|astern|all|no|nan|inf|1e99|2d6|[a-z]{1,2}|[0-9]{1,11}|\\PC){0,10}",
    ) {
        static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
            let of = |built_in: &scenario::BuiltIn| {
                let mut battle = AnyBattle::from_scenario(built_in.text, 1).unwrap();
                weathergage_tactics::begin(&mut battle);
                Menu::new(&battle.view(Viewer::Gm))
            };
            scenario::BUILT_IN.iter().map(of).collect()
        });
        let menu = menu.get(&MENUS);
        let form = *form.get(&menu.forms().collect::<Vec<_>>());
        let keyed = form.fields.iter().map(|field| format!("{} {}={rest}", form.word, field.key));
        for line in keyed.chain([format!("{} {rest}", form.word), rest.clone()]) {
            match menu.parse(&line) {
                Ok((_, order)) => prop_assert!(order.is_object()),
                Err(mistake) => prop_assert!(!mistake.is_empty()),
            }
            prop_assert!(line.is_char_boundary(menu.complete(&line).0));
        }
    }
}
