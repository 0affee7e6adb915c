use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

/// A mistake in a file: what, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub message: String,
    pub help: Option<String>,
    /// Bytes of the text.
    pub span: Option<Range<usize>>,
    pub line: Option<usize>,
    /// Her place in `ships`.
    pub ship: Option<usize>,
    /// Its place among `land` and then `shoals`.
    pub shore: Option<u8>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, span: None, line: None, ship: None, shore: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(super) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(super) fn from_toml(error: toml::de::Error, text: &str) -> Self {
        let rest = error.span().and_then(|span| text.get(span.start..)).unwrap_or_default();
        // Text pasted from a web page has these, and the line looks right to the eye.
        let help = if rest.lines().next().is_some_and(|line| line.contains('\u{a0}')) {
            "This line has a no-break space. Type its spaces again."
        } else if text.trim_start().starts_with("```") {
            "Take out the lines of backticks that came with it."
        } else {
            "Write each setting as `key = value`, with text in straight double quotes."
        };
        let problem =
            Self::new(format!("This is not valid TOML: {}.", error.message().trim_end_matches('.')))
                .help(help);
        Self { span: error.span(), ..problem }
    }

    pub(crate) fn located_in(self, text: &str) -> Self {
        let line_of =
            |span: &Range<usize>| 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        Self { line: self.span.as_ref().map(line_of), ..self }
    }
}
