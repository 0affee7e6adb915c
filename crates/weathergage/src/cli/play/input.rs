//! Lines of orders: typed at a prompt with completion and history, or read from a pipe.

use std::io::{self, BufRead, IsTerminal};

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
    Piped(Pipe),
}

impl Input {
    pub fn new() -> Result<Self, Failure> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Piped(Pipe::default()));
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
            Self::Piped(pipe) => Some(pipe.lines_read),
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
            Self::Piped(pipe) => {
                while let Some(line) = pipe.line(io::stdin().lock())? {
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

#[derive(Default)]
pub struct Pipe {
    lines_read: usize,
    /// A line feed that comes next ends no line.
    after_return: bool,
}

impl Pipe {
    /// It may end in LF, CR LF or CR. Only enough of an overlong one is kept for it to be refused.
    fn line(&mut self, source: impl BufRead) -> io::Result<Option<String>> {
        let (mut bytes, mut has_ended) = (Vec::new(), false);
        for byte in source.bytes() {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => {
                    has_ended = true;
                    break;
                }
                _ => bytes.extend((bytes.len() <= LONGEST_LINE).then_some(byte)),
            }
        }
        self.lines_read += 1;
        let line = String::from_utf8_lossy(&bytes);
        let line =
            if bytes.len() > LONGEST_LINE { &line } else { line.trim_start_matches('\u{feff}').trim() };
        Ok((has_ended || !bytes.is_empty()).then(|| line.to_owned()))
    }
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
