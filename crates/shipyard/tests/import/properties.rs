//! No reader panics, and whatever one accepts can be kept and read again.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;
use weathergage_engine::RuleSet;

use super::*;

const JSON: [&str; 5] = [
    FOUNDRY_VEHICLE,
    FOUNDRY_OLD_VEHICLE,
    FOUNDRY_CHARACTER,
    FIVE_ETOOLS,
    r#"[{"Name": "Tam", "Player": "p", "Challenge": "3", "Abilities": {"Str": 9}, "Skills": [{"Name": "x", "Modifier": 1}]}]"#,
];
const TEXTS: [&str; 5] = [
    STAT_BLOCKS,
    TABLE,
    "| Ship | Complement | Speed | Weapons |\n|---|---|---|---|\n| Cog | 20/4 | 2 mph* | 2 ballistae |\n",
    "Sea Hag\nAC: 16\nHP: 400\nDimensions: 80 x 20\n",
    "rules = 'stormwrack'\nname = 'Gull'\nlength = 60\nbeam = 20\nweapons = [{ kind = 'ballista', damage = '2d6' }]\n",
];

fn check(file: &[u8], rules: Option<RuleSet>) {
    let Ok(found) = import(file, rules) else { return };
    for ship in &found.ships {
        ship.in_words();
        let again = import(ship.design.file.as_bytes(), None).expect("her ship file is sound");
        assert_eq!(again.ships[0].design.id, ship.design.id);
    }
    for hero in &found.heroes {
        hero.in_words();
        hero.sheet.check().expect("the hero can be kept");
    }
}

fn any_rules() -> impl Strategy<Value = Option<RuleSet>> {
    proptest::option::of(select(RuleSet::ALL))
}

fn pointers(value: &Value, at: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(object) => object.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect()
        }
        _ => Vec::new(),
    };
    let inner = inner.into_iter().flat_map(|(key, value)| pointers(value, format!("{at}/{key}")));
    inner.chain([at.clone()]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn json_with_values_of_the_wrong_kind(file in select(&JSON[..]), changes in prop::collection::vec(any::<(Index, Index)>(), 1..6), rules in any_rules()) {
        let odd = json!([null, true, 0, -3, 0.5, 1e300, 4_294_967_295_u32, "", "é½", "9999999999d9", "a\nb\"", [], [[]], {}, { "value": [] }]);
        let mut document: Value = serde_json::from_str(file).unwrap();
        for (place, with) in changes {
            let pointer = place.get(&pointers(&document, String::new())).clone();
            *document.pointer_mut(&pointer).unwrap() = with.get(odd.as_array().unwrap()).clone();
        }
        check(document.to_string().as_bytes(), rules);
    }

    #[test]
    fn text_with_pieces_cut_out_and_put_in(
        file in select(&TEXTS[..]),
        changes in prop::collection::vec((any::<Index>(), 0..12_usize, "[0-9]{0,12}|[-,;.:/()|\"\t\n ½é−dl*\\\\]{0,3}|\\PC{0,3}"), 1..6),
        rules in any_rules(),
    ) {
        let mut letters: Vec<char> = file.chars().collect();
        for (place, cut, put) in changes {
            let from = place.index(letters.len() + 1);
            letters.splice(from..letters.len().min(from + cut), put.chars());
        }
        check(String::from_iter(letters).as_bytes(), rules);
    }

    #[test]
    fn a_workbook_with_any_cells_or_with_damage(cell in "[A-Z]{0,9}[0-9]{0,12}", kind in "s|b|e|d|n|str|", value in "-?[0-9]{0,21}|x", damage in any::<(Index, u8)>()) {
        check(&workbook::workbook(&format!(r#"<row><c r="{cell}" t="{kind}"><v>{value}</v></c></row>"#)), None);
        let mut bytes = workbook::fleet();
        *damage.0.get_mut(&mut bytes) = damage.1;
        check(&bytes, None);
    }

    #[test]
    fn a_price_is_the_same_however_its_thousands_are_marked(cost in 0..100_000_000_u32, mark in select(&["", ",", ".", " ", "\u{a0}", "'"][..])) {
        let digits = cost.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap()).collect();
        prop_assert_eq!(&entries(format!("Name;HP;Cost\nGull;50;{} gp\n", groups.join(mark)))[0]["cost"], &json!(cost));
    }
}
