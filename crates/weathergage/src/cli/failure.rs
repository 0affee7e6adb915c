//! Why a command failed, told on standard error and in the exit status.

use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use miette::{LabeledSpan, MietteDiagnostic, MietteHandlerOpts, NamedSource, Report};
use weathergage_campaign::{Error as CampaignError, FileTrouble};
use weathergage_engine::{Problem, names};

use super::text::harmless;

const BAD_INPUT: u8 = 2;
const OTHER: u8 = 1;
/// In bytes. A longer excerpt would scroll its message off the screen.
const LONGEST_EXCERPT: usize = 1000;

pub enum Failure {
    Told(Box<Complaint>),
    /// Whoever was reading our output has what they wanted, as `head` does.
    ClosedPipe,
}

pub struct Complaint {
    status: u8,
    diagnostic: MietteDiagnostic,
    source: Option<NamedSource<String>>,
}

impl Failure {
    pub fn bad_input(message: impl ToString) -> Self {
        Self::new(BAD_INPUT, &message.to_string())
    }

    pub fn other(message: impl ToString) -> Self {
        Self::new(OTHER, &message.to_string())
    }

    pub fn bug() -> Self {
        Self::other("That ran into a bug in weathergage.").help("Every earlier order is saved.")
    }

    fn new(status: u8, message: &str) -> Self {
        let diagnostic = MietteDiagnostic::new(harmless_lines(message));
        Self::Told(Box::new(Complaint { status, diagnostic, source: None }))
    }

    pub fn help(self, help: impl ToString) -> Self {
        self.maybe_help(Some(help))
    }

    pub fn maybe_help(mut self, help: Option<impl ToString>) -> Self {
        if let Self::Told(complaint) = &mut self {
            complaint.diagnostic.help = help.map(|help| harmless_lines(&help.to_string()));
        }
        self
    }

    /// Suggests the known name that `given` is likely a slip for, if there is one.
    pub fn suggesting<'a>(self, given: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match names::nearest(given, known) {
            Some(name) => self.help(format!("Did you mean `{name}`?")),
            None => self,
        }
    }

    /// A mistake in a file, shown in its place.
    pub fn in_file(problem: Problem, name: &str, text: &str) -> Self {
        let span = problem.span.clone();
        Self::from(problem).pointing_at(name, text, span)
    }

    /// Shows the part of `text` that is at fault, or if its lines are very long says where it is.
    pub fn pointing_at(mut self, name: &str, text: &str, span: Option<Range<usize>>) -> Self {
        let (Self::Told(complaint), Some(span)) = (&mut self, span) else { return self };
        let line_at = |place| text.bytes().take(place).filter(|&byte| byte == b'\n').count();
        let (first, last) = (line_at(span.start), line_at(span.end));
        // The lines on either side are shown too.
        let excerpt = text.lines().take(last + 2).skip(first.saturating_sub(1));
        if excerpt.map(str::len).sum::<usize>() > LONGEST_EXCERPT {
            complaint.diagnostic.message += &format!(" See line {} of {}.", first + 1, harmless(name));
        } else {
            complaint.diagnostic.labels =
                Some(vec![LabeledSpan::new_primary_with_span(Some("here".into()), span)]);
            complaint.source = Some(NamedSource::new(harmless(name), harmless_lines(text)));
        }
        self
    }

    pub fn report(self) -> ExitCode {
        let status = if let Self::Told(complaint) = &self { complaint.status } else { 0 };
        self.tell();
        ExitCode::from(status)
    }

    pub fn tell(self) {
        let Self::Told(complaint) = self else { return };
        // Unwrapped, a path or a command in a message can be copied whole.
        let _ = miette::set_hook(Box::new(|_| Box::new(MietteHandlerOpts::new().wrap_lines(false).build())));
        let mut report = Report::new(complaint.diagnostic);
        if let Some(source) = complaint.source {
            report = report.with_source_code(source);
        }
        // With standard error closed there is nobody left to tell.
        let _ = write!(anstream::stderr(), "{report:?}");
    }
}

/// Replaces control characters byte for byte, so that spans in the text still hold.
fn harmless_lines(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", " \n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown.push_str(&"?".repeat(character.len_utf8()));
        } else {
            shown.push(character);
        }
    }
    shown
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Self::other("The output was cut short: the disk is full.")
                    .help("Free some space and try again.")
            }
            _ => Self::other(error),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::bad_input(problem.message).maybe_help(problem.help)
    }
}

impl From<CampaignError> for Failure {
    fn from(error: CampaignError) -> Self {
        let status = match &error {
            CampaignError::File {
                trouble: FileTrouble::NotACampaign | FileTrouble::Damaged(_) | FileTrouble::Newer,
                ..
            }
            | CampaignError::NoSuchBattle(_)
            | CampaignError::Sealed
            | CampaignError::WouldReplace(_)
            | CampaignError::Refused(_) => BAD_INPUT,
            CampaignError::File { .. } | CampaignError::Panicked => OTHER,
        };
        Self::new(status, &error.to_string()).maybe_help(error.help())
    }
}
