//! Importing 1,000 ships, and a file of 20 MB. `max alloc` is the most memory that the import held, beside
//! the file itself.

use divan::{AllocProfiler, Bencher};
use weathergage_shipyard::import;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const FORMATS: [&str; 4] = ["foundry", "5etools", "stat-blocks", "csv"];

fn main() {
    divan::main();
}

/// What comes before the ships, one ship, what parts two, and what comes after. `@` stands for her number.
fn parts(format: &str) -> [String; 4] {
    let compact = |json: &serde_json::Value| json.to_string().replacen(r#""name":""#, r#""name":"@ "#, 1);
    let json = |text| serde_json::from_str::<serde_json::Value>(text).expect("a fixture is JSON");
    let (before, ship, between, after) = match format {
        "foundry" => {
            ("[", compact(&json(include_str!("../tests/import/fixtures/foundry-vehicle.json"))), ",", "]")
        }
        "5etools" => {
            let file = json(include_str!("../tests/import/fixtures/five-etools.json"));
            (r#"{"vehicle":["#, compact(&file["vehicle"][0]), ",", "]}")
        }
        "stat-blocks" => {
            let blocks = include_str!("../tests/import/fixtures/stat-blocks.txt");
            (
                "",
                blocks.split("\n\n").nth(1).expect("it has a block").replace("Lugger", "Lugger @"),
                "\n\n",
                "",
            )
        }
        _ => {
            let row = format!("Hoy @,12,90,1½ mph,4,\"9,000 gp\",{}", "A stout coaster. ".repeat(25));
            ("Name,AC,HP,Speed,Crew,Cost,Notes\n", row, "\n", "")
        }
    };
    [before.into(), ship, between.into(), after.into()]
}

fn time(bencher: Bencher, [before, ship, between, after]: [String; 4], count: usize) {
    let ships: Vec<_> = (0..count).map(|number| ship.replace('@', &number.to_string())).collect();
    let file = [before, ships.join(&between), after].concat();
    bencher
        .bench_local(|| assert_eq!(import(file.as_bytes(), None).expect("it is sound").ships.len(), count));
}

#[divan::bench(args = FORMATS, sample_count = 5)]
fn a_thousand_ships(bencher: Bencher, format: &str) {
    time(bencher, parts(format), 1000);
}

#[divan::bench(args = FORMATS, sample_count = 1)]
fn twenty_megabytes(bencher: Bencher, format: &str) {
    let parts = parts(format);
    let count = 20_000_000 / parts[1].len();
    time(bencher, parts, count);
}
