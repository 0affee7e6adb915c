//! Names as people type them: in any case, with spaces, hyphens or underscores.

use std::fmt::Display;

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '_')).flat_map(char::to_lowercase)
}

/// One spelling for all the names that are the [`same`].
pub fn key(name: &str) -> String {
    folded(name).collect()
}

pub fn same(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// The known name that `given` is most likely a slip for.
pub fn nearest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = folded(given).take(64).collect();
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&given, &folded(name).collect::<String>()), name))
        .filter(|(likeness, _)| *likeness > 0.78)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What to tell someone who gave a name that is not among `known`.
pub fn suggestion(given: &str, known: &[&str]) -> String {
    match nearest(given, known.iter().copied()) {
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("Use one of: {}.", known.join(", ")),
    }
}

/// The option that `given` names, or else a [`suggestion`].
pub fn pick<T: Display + Clone>(given: &str, options: &[T]) -> Result<T, String> {
    let known: Vec<String> = options.iter().map(T::to_string).collect();
    match known.iter().position(|name| same(name, given)) {
        Some(index) => Ok(options[index].clone()),
        None => Err(suggestion(given, &known.iter().map(String::as_str).collect::<Vec<_>>())),
    }
}

/// "Sea Wolf" as one word for the terminal: "sea-wolf".
pub fn word(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_hyphens_do_not_matter() {
        assert!(same("Sailing Ship", "sailing-ship"));
        assert!(same("ROUND-LIMIT", "round_limit"));
        assert!(!same("galley", "gallery"));
    }

    #[test]
    fn a_slip_finds_its_name_and_nonsense_finds_none() {
        let known = ["rowboat", "warship", "galley"];
        assert_eq!(nearest("warshp", known), Some("warship"));
        assert_eq!(nearest("submarine", known), None);
    }
}
