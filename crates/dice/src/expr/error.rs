//! What is wrong with a piece of notation, and what to write instead.

use std::ops::Range;

use super::node::Unsound;

/// Notation that cannot be rolled.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    pub message: String,
    /// The bytes at fault in the text given; empty where something is missing at its end.
    pub span: Range<usize>,
    pub help: Option<String>,
}

impl ParseError {
    /// The message and the help in one line, for a place that shows only one.
    pub fn with_help(&self) -> String {
        self.help.as_ref().map_or_else(|| self.message.clone(), |help| format!("{}; {help}", self.message))
    }

    pub(super) fn new(span: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> ParseError {
        ParseError { message: message.into(), span, help: Some(help.into()) }
    }

    pub(super) fn unsound(span: Range<usize>, why: Unsound) -> ParseError {
        let (message, help) = match why {
            Unsound::Overflow => (format!("this could go beyond ±{}", i32::MAX), "use smaller numbers"),
            Unsound::DivisorReachesZero { min: 0, max: 0 } => {
                ("this divides by zero".into(), "divide by 1 or more")
            }
            Unsound::DivisorReachesZero { min, max } => (
                format!("this could divide by zero: the divisor runs from {min} to {max}"),
                "divide by 1 or more",
            ),
            Unsound::QuotientTooLarge => (
                "this division has too many outcomes to work out its mean".into(),
                "divide fewer or smaller dice",
            ),
        };
        ParseError::new(span, message, help)
    }

    /// Explains why the text from byte `at` cannot follow the whole operand before it.
    pub(super) fn leftover(text: &str, at: usize) -> ParseError {
        let (before, rest) = text.split_at(at);
        let Some(found) = rest.chars().next() else {
            return ParseError::new(at..at, "a `(` is never closed", "add a `)`");
        };
        let after = &rest[found.len_utf8()..];
        let next = after.trim_start().chars().next().unwrap_or(' ').to_ascii_lowercase();
        // Only what has parsed is quoted back, with the number that follows: the rest might be anything.
        let before = before.split_whitespace().collect::<Vec<_>>().join(" ");
        let number: String = after.trim_start().chars().take_while(char::is_ascii_digit).collect();
        let n = if number.is_empty() { "1" } else { &number };
        let after_dice = before
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != ' ')
            .next()
            .is_some_and(|last| last.contains(['d', 'D']) || before.ends_with('%'));
        let (message, help): (String, String) = match found.to_ascii_lowercase() {
            'k' | 'd' if !after_dice || matches!(next, 'h' | 'l') => (
                "only a plain number can count dice, and only plain dice can be kept or dropped".into(),
                "write the likes of `4d6` or `4d6kh3`, with one `kh`, `kl`, `dh` or `dl` to a group".into(),
            ),
            'k' => (
                "dice tools disagree on what `k` keeps".into(),
                format!("write `{before}kh{n}` to keep the highest, or `{before}kl{n}` the lowest"),
            ),
            'd' => (
                "dice tools disagree on what a second `d` does".into(),
                format!("write `{before}dl{n}` to drop the lowest, or `{before}dh{n}` the highest"),
            ),
            'x' => (
                "dice tools disagree on whether `x` multiplies, repeats or explodes".into(),
                format!("to multiply, write `{before}*{}`", if number.is_empty() { "2" } else { n }),
            ),
            'r' => (
                "dice tools disagree on how `r` rerolls".into(),
                format!("roll `{before}` and reroll yourself, or keep the better of two as in `2d20kh1`"),
            ),
            '<' | '>' | '=' | '≤' | '≥' => (
                "dice tools disagree on whether a comparison tests each die or the total".into(),
                format!("roll `{before}` and compare the result"),
            ),
            '!' => (
                "exploding dice are not supported".into(),
                format!("roll `{before}`, then roll the extra dice"),
            ),
            '.' | ',' => ("numbers must be whole, and plain digits".into(), "for a half, write `/2`".into()),
            ')' => ("this `)` closes nothing".into(), "remove it, or add a `(`".into()),
            '(' | '0'..='9' => {
                ("an operator is missing here".into(), "put `+`, `-`, `*` or `/` before it".into())
            }
            _ => (format!("`{}` is not dice notation", found.escape_debug()), EXAMPLES.into()),
        };
        ParseError::new(at..at + found.len_utf8(), message, help)
    }
}

pub(super) const EXAMPLES: &str = "write the likes of `d20`, `3d6+2`, `4d6kh3` or `(8d6)/2`";
