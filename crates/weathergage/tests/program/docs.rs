//! The commands and the files that the README and the manual show.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{DUEL, Desk, PROGRAM, Ran};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Whether these can be given depends on the dice of the order before.
const BY_CHANCE: [&str; 2] = ["sail-on", "engage"];

struct Page {
    name: String,
    /// The language and the text of each block of code.
    blocks: Vec<(String, String)>,
    /// The code within its sentences and tables.
    spans: Vec<String>,
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn pages() -> Vec<Page> {
    let mut paths = files_in(&Path::new(ROOT).join("docs"));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.push(Path::new(ROOT).join("README.md"));
    let read = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let blocks = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
        let spans = text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        Page {
            name: path.file_name().unwrap().display().to_string(),
            blocks: blocks.map(|(language, code)| (language.into(), code.into())).collect(),
            spans: spans.map(|span| span.replace('\n', " ")).collect(),
        }
    };
    paths.iter().map(read).collect()
}

impl Page {
    fn code<'a>(&'a self, language: &'a str) -> impl Iterator<Item = &'a str> {
        self.blocks.iter().filter(move |block| block.0 == language).map(|block| block.1.as_str())
    }

    /// The arguments of every use of `program`, in a block or in a sentence.
    fn uses_of(&self, program: &str) -> Vec<Vec<String>> {
        let lines = self.code("sh").flat_map(str::lines).chain(self.spans.iter().map(String::as_str));
        lines.filter_map(|line| arguments(line, program)).collect()
    }
}

fn arguments(line: &str, program: &str) -> Option<Vec<String>> {
    let mut words = shlex::split(line)?.into_iter().skip_while(|word| word.contains('='));
    (words.next()? == program).then(|| words.collect())
}

/// Does what a shell would with `<` and `>` to a file here, and passes over anything else that follows.
fn run(desk: &Desk, words: &[String], last: &[&str]) -> Ran {
    let end =
        words.iter().position(|word| ["<", ">", ">>", "|"].contains(&word.as_str())).unwrap_or(words.len());
    let file = |sign| match &words[end..] {
        [given, name] if given == sign && last.is_empty() && !name.contains(['/', '\\']) => {
            Some(desk.path(name))
        }
        _ => None,
    };
    let input = file("<").map(|file| fs::read_to_string(file).unwrap()).unwrap_or_default();
    let ran = Ran::of(desk.command(PROGRAM).args(&words[..end]).args(last).spawn().unwrap(), &input);
    file(">").into_iter().for_each(|file| fs::write(file, &ran.out).unwrap());
    ran
}

#[test]
fn every_command_that_is_named_has_those_options_and_every_command_is_named() {
    let (desk, mut named) = (Desk::new(), Vec::new());
    for page in pages() {
        for words in page.uses_of("weathergage") {
            named.extend(words.first().cloned());
            let words: Vec<_> = words.iter().map(|word| word.replace(['[', ']'], "")).collect();
            let is_a_blank = |word: &String| word.chars().all(char::is_uppercase);
            let given: Vec<_> = words.iter().take_while(|word| !is_a_blank(word)).cloned().collect();
            let lacks_a_value =
                given.len() < words.len() && given.last().is_some_and(|word| word.starts_with("--"));
            // Arguments are checked in order, so help comes only if those before it were sound.
            let ran = run(&desk, &given[..given.len() - usize::from(lacks_a_value)], &["--help"]);
            assert_eq!(ran.status, Some(0), "{}: {words:?}\n{}", page.name, ran.err);
        }
    }
    let help = desk.run("-h").ok();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    for command in listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        assert!(["", "help"].contains(&command) || named.iter().any(|name| name == command), "{command}");
    }
}

/// With the files and the ship that the examples take for granted.
fn furnished() -> Desk {
    let desk = Desk::new();
    let ghost =
        "[[ships]]\nname = 'Ghost'\nside = 'The dead'\nclass = 'warship'\nat = [600, 0]\nheading = 'W'";
    let vehicle = include_str!("../../../shipyard/tests/import/fixtures/foundry-vehicle.json");
    for (name, text) in [
        ("mine.toml", DUEL),
        ("my-battle.toml", DUEL),
        ("orders.txt", "end"),
        ("ghost.toml", ghost),
        ("warship.json", vehicle),
    ] {
        fs::write(desk.path(name), text).unwrap();
    }
    desk.pipe("import -", "rules = 'exploration-age'\nname = 'Sea Wolf'\nclass = 'warship'").ok();
    run(&desk, &["fleet", "buy", "sailing-ship", "name=Gull"].map(String::from), &[]).ok();
    desk
}

#[test]
fn the_examples_run_in_the_order_in_which_they_are_shown() {
    for page in pages().iter().filter(|page| page.code("sh").count() > 0) {
        let desk = furnished();
        for mut words in
            page.code("sh").flat_map(str::lines).filter_map(|line| arguments(line, "weathergage"))
        {
            match words.first().map_or("serve", String::as_str) {
                // These would open a browser and the network, and never end.
                first if first == "serve" || first.starts_with('-') => continue,
                "odds" => hurry(&mut words, "--battles", "2"),
                "balance" => hurry(&mut words, "--seconds", "1"),
                "fleet" => hurry(&mut words, "--seed", "1"),
                _ => {}
            }
            let ran = run(&desk, &words, &[]);
            let is_chancy = words.iter().any(|word| BY_CHANCE.contains(&word.as_str()));
            let is_done = ran.status == Some(0) || is_chancy && ran.status == Some(2);
            assert!(is_done, "{}: {words:?}\n{}", page.name, ran.err);
        }
    }
}

fn hurry(words: &mut Vec<String>, option: &str, value: &str) {
    match words.iter().position(|word| word == option) {
        Some(place) => words[place + 1] = value.into(),
        None => drop(words.splice(1..1, [option.into(), value.into()])),
    }
}

#[test]
fn the_whole_files_are_read_and_the_typed_games_can_be_played() {
    for page in pages() {
        let desk = Desk::new();
        for file in page.code("toml").filter(|file| file.contains("rules = ") && file.contains("name = ")) {
            fs::write(desk.path("shown.toml"), file).unwrap();
            desk.run(if file.contains("[[ships]]") { "play shown.toml" } else { "import shown.toml" }).ok();
        }
        for game in page.code("text").filter_map(|text| text.strip_prefix("$ weathergage ")) {
            let orders = game.lines().filter_map(|line| Some(format!("{}\n", line.split_once("> ")?.1)));
            desk.pipe(&format!("{} --seed 1", game.lines().next().unwrap()), &orders.collect::<String>())
                .ok();
        }
    }
}

#[test]
fn what_cargo_is_told_to_run_is_there() {
    let crates: Vec<_> =
        fs::read_dir(Path::new(ROOT).join("crates")).unwrap().map(|entry| entry.unwrap().path()).collect();
    for page in pages() {
        for pair in page.uses_of("cargo").iter().flat_map(|words| words.windows(2)) {
            let place = match pair[0].as_str() {
                "-p" => format!("../{}", pair[1].trim_start_matches("weathergage-")),
                "--bench" => format!("benches/{}", pair[1]),
                "--test" => format!("tests/{}", pair[1]),
                "--example" => format!("examples/{}", pair[1]),
                _ => continue,
            };
            let has_it = |folder: &PathBuf| {
                folder.join(&place).exists() || folder.join(format!("{place}.rs")).exists()
            };
            assert!(crates.iter().any(has_it), "{}: {pair:?}", page.name);
        }
    }
}
