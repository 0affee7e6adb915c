//! Writing Markdown in which people's text stays text.

use std::fmt::Display;

use weathergage_engine::words;

/// Text that means only itself, in a paragraph, a heading, a list or a cell.
pub fn text(given: &str) -> String {
    let plain = words::single_spaced(given);
    let mut escaped = String::with_capacity(plain.len());
    for (place, letter) in plain.char_indices() {
        let (before, after) = (&plain[..place], &plain[place + letter.len_utf8()..]);
        let is_marker = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '#' | '$' | '@' => true,
            '-' | '+' | '=' => before.is_empty() && !after.starts_with(|next: char| next.is_ascii_digit()),
            ':' => after.starts_with("//"),
            '.' if before.ends_with("www") => true,
            '.' | ')' => {
                (after.is_empty() || after.starts_with(' '))
                    && before.bytes().all(|byte| byte.is_ascii_digit())
            }
            _ => false,
        };
        escaped.extend(is_marker.then_some('\\'));
        escaped.push(if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter });
    }
    escaped
}

/// Its cells are Markdown already.
pub fn table(heads: &[impl Display], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let top = [heads.iter().map(ToString::to_string).collect(), vec!["---".to_owned(); heads.len()]];
    top.into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

/// Blocks with a blank line between them, and the empty ones left out.
pub fn document(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}
