//! Lines of orders: typed at a prompt with completion and history, or read from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::cli::Failure;
use crate::cli::orders::Menu;
use crate::cli::text::{self, FAINT, Row, TYPED};

/// In bytes.
pub const LONGEST_LINE: usize = 1000;

pub enum Input {
    Typed(Box<Editor<Completion, DefaultHistory>>),
    Piped { lines_read: usize },
}

impl Input {
    pub fn new() -> Result<Self, Failure> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Piped { lines_read: 0 });
        }
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        Ok(Self::Typed(Box::new(Editor::with_config(config).map_err(Failure::other)?)))
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Typed(_))
    }

    /// The number of the piped line that was read last.
    pub fn place(&self) -> Option<usize> {
        match self {
            Self::Typed(_) => None,
            Self::Piped { lines_read } => Some(*lines_read),
        }
    }

    /// The next line, or `None` when there are no more.
    pub fn next(&mut self, prompt: &str, menu: &Menu) -> Result<Option<String>, Failure> {
        match self {
            Self::Typed(editor) => {
                editor.set_helper(Some(Completion(menu.clone())));
                match editor.readline(&text::harmless(prompt)) {
                    Ok(line) => Ok(Some(line)),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(Failure::other(error)),
                }
            }
            Self::Piped { lines_read } => {
                while let Some(line) = piped_line()? {
                    *lines_read += 1;
                    if !line.is_empty() && !line.starts_with('#') {
                        // Echoed, so that the output reads as a typed game does.
                        text::print([Row::new(FAINT, prompt).and(TYPED, &line)])?;
                        return Ok(Some(line));
                    }
                }
                Ok(None)
            }
        }
    }
}

/// Keeps only enough of an overlong line for it to be refused.
fn piped_line() -> io::Result<Option<String>> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    if stdin.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&bytes);
    if bytes.len() > LONGEST_LINE && !line.ends_with('\n') {
        stdin.skip_until(b'\n')?;
        return Ok(Some(line.into_owned()));
    }
    Ok(Some(line.trim_start_matches('\u{feff}').trim().to_owned()))
}

pub struct Completion(Menu);

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = self.0.complete(&line[..cursor]);
        let pair = |word: String| {
            let display = text::harmless(&word);
            Pair {
                replacement: if word.ends_with('=') { display.clone() } else { format!("{display} ") },
                display,
            }
        };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}
