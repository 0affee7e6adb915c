//! Why a command failed, told on standard error and in the exit status.

use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use miette::{LabeledSpan, MietteDiagnostic, MietteHandlerOpts, NamedSource, Report};
use weathergage_campaign::{Error as CampaignError, FileTrouble};

use super::text::harmless;

const BAD_INPUT: u8 = 2;
const OTHER: u8 = 1;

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

    /// Shows the part of `text` that is at fault.
    pub fn pointing_at(mut self, name: &str, text: &str, span: Option<Range<usize>>) -> Self {
        if let (Self::Told(complaint), Some(span)) = (&mut self, span) {
            complaint.diagnostic.labels =
                Some(vec![LabeledSpan::new_primary_with_span(Some("here".into()), span)]);
            complaint.source = Some(NamedSource::new(harmless(name), harmless_lines(text)));
        }
        self
    }

    pub fn report(self) -> ExitCode {
        let Self::Told(complaint) = self else { return ExitCode::SUCCESS };
        // Unwrapped, a path or a command in a message can be copied whole.
        let _ = miette::set_hook(Box::new(|_| Box::new(MietteHandlerOpts::new().wrap_lines(false).build())));
        let mut report = Report::new(complaint.diagnostic);
        if let Some(source) = complaint.source {
            report = report.with_source_code(source);
        }
        // With standard error closed there is nobody left to tell.
        let _ = write!(anstream::stderr(), "{report:?}");
        ExitCode::from(complaint.status)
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
            _ => Self::other(error),
        }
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
            | CampaignError::Refused(_) => BAD_INPUT,
            CampaignError::File { .. } | CampaignError::Panicked => OTHER,
        };
        Self::new(status, &error.to_string()).maybe_help(error.help())
    }
}
