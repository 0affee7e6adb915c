use weathergage_shipyard::{MAX_BYTES, MOST_ENTRIES};

use super::*;

#[test]
fn a_wrong_or_damaged_file_is_refused_with_its_cause() {
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let cases: [(&[u8], &str); 13] = [
        (b"", "it is empty"),
        (b"Name,HP\nGo\xe9lette,50\n", "save it as UTF-8"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0", ".xlsx"),
        (&FOUNDRY_VEHICLE.as_bytes()[..200], "cut short"),
        (b"{\"name\": \"Gull\",,}", "not valid JSON"),
        (br#"{"name": "Sword", "type": "weapon", "system": {}}"#, "not a vehicle or a character"),
        (br#"{"name": "Cog", "type": "vehicle", "system": {}, "_stats": {"systemId": "pf2e"}}"#, "pf2e"),
        (b"Name,HP,Cost\nGull,50,25,000 gp\n", "Line 2 has 4 cells under 3 headings"),
        (b"Name,HP\n\"Gull,50\nTern,60\n", "quote opens at line 2"),
        (b"Item,Price\nRope,2\n", "No ship or hero was found"),
        (b"rules = 'southland'\n[[ships]]\nname = 'Gull'\n", "a scenario, not a ship file"),
        (deep.as_bytes(), "No ship or hero was found"),
    ];
    for (file, cause) in cases {
        assert!(refusal(file).contains(cause), "{cause}: {}", refusal(file));
    }
}

#[test]
fn an_import_past_its_limits_is_refused() {
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("over 32 MB"));
    assert!(refusal(format!("Name,HP\n{}", "a,1\n".repeat(MOST_ENTRIES + 2000))).contains("Split the file"));
}

#[test]
fn columns_past_the_limit_are_named_as_unread() {
    let gap = ",".repeat(200);
    let found = import(format!("Name,HP{gap}AC\nGull,50{gap}15\n").as_bytes(), None).unwrap();
    assert!(found.skipped.iter().any(|why| why.contains("first 200 columns")), "{:?}", found.skipped);
}
