//! Styled lines of text, and the one way in which they reach a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use serde::{Serialize, Serializer};
use terminal_size::{Height, Width};
use textwrap::core::display_width;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();
/// Something that the reader could type.
pub const TYPED: Style = AnsiColor::Green.on_default();

/// One line. Its text stays apart from its styles, so nothing in a name can act as an escape sequence.
#[derive(Clone, Debug, Default)]
pub struct Row(Vec<(Style, String)>);

impl Row {
    pub const BLANK: Self = Self(Vec::new());

    pub fn new(style: Style, text: impl Display) -> Self {
        Self::BLANK.and(style, text)
    }

    pub fn plain(text: impl Display) -> Self {
        Self::new(PLAIN, text)
    }

    pub fn and(mut self, style: Style, text: impl Display) -> Self {
        let text = harmless(&text.to_string());
        match self.0.last_mut() {
            Some((last, span)) if *last == style => span.push_str(&text),
            _ => self.0.push((style, text)),
        }
        self
    }

    pub fn then(self, other: Self) -> Self {
        other.0.into_iter().fold(self, |row, (style, text)| row.and(style, text))
    }

    pub fn indented(self, columns: usize) -> Self {
        Self::plain(" ".repeat(columns)).then(self)
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| display_width(text)).sum()
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }
}

pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The columns and rows to draw in. Output that is piped gets a fixed size.
pub fn screen_size() -> (usize, usize) {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((Width(columns), Height(rows))) => (usize::from(columns).clamp(40, 120), rows.into()),
        None => (100, 32),
    }
}

/// Wraps `text` in the room to the right of `lead`.
pub fn hanging(lead: Row, style: Style, text: &str) -> Vec<Row> {
    let indent = lead.width();
    let room = screen_size().0.saturating_sub(indent).max(20);
    let options = textwrap::Options::new(room).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let leads = [lead].into_iter().chain(std::iter::repeat(Row::BLANK.indented(indent)));
    leads.zip(textwrap::wrap(text, options)).map(|(lead, line)| lead.and(style, line)).collect()
}

pub fn paragraph(indent: usize, style: Style, text: &str) -> Vec<Row> {
    hanging(Row::BLANK.indented(indent), style, text)
}

/// Lines cells up in columns, leaving out any column that is empty.
pub fn table(indent: usize, rows: impl IntoIterator<Item = Vec<Row>>) -> Vec<Row> {
    let rows: Vec<_> = rows.into_iter().collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for cells in &rows {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }
    let lay_out = |cells: Vec<Row>| {
        let (mut row, mut column) = (Row::BLANK, indent);
        for (cell, width) in cells.into_iter().zip(&widths).filter(|(_, width)| **width > 0) {
            if cell.width() > 0 {
                let gap = column.saturating_sub(row.width());
                row = row.then(cell.indented(gap));
            }
            column += width + 2;
        }
        row
    };
    rows.into_iter().map(lay_out).collect()
}

/// A table of terms and their meanings, which wrap.
pub fn glossary(indent: usize, entries: impl IntoIterator<Item = (Row, String)>) -> Vec<Row> {
    let entries: Vec<_> = entries.into_iter().collect();
    let widest = entries.iter().map(|(term, _)| term.width()).max().unwrap_or(0);
    let explain = |(term, meaning): (Row, String)| {
        let gap = Row::BLANK.indented(widest + 2 - term.width());
        hanging(term.indented(indent).then(gap), PLAIN, &meaning)
    };
    entries.into_iter().flat_map(explain).collect()
}

/// A bar `share` of `columns` long, to an eighth of a column, padded to the full length.
pub fn bar(share: f64, columns: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * columns as f64 * 8.0).round() as usize;
    format!("{:columns$}", "█".repeat(eighths / 8) + EIGHTHS[eighths % 8])
}

/// Shares as a row of short bars, thinned out if there are many.
pub fn sparkline(shares: &[f64]) -> String {
    const MOST_BARS: usize = 24;
    const LEVELS: [char; 9] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let shown = shares.chunks(shares.len().div_ceil(MOST_BARS).max(1)).filter_map(<[f64]>::last);
    shown.map(|share| LEVELS[(share.clamp(0.0, 1.0) * 8.0).ceil() as usize]).collect()
}

/// Never rounds what may happen to 0%, nor what may fail to 100%.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => "<1%".into(),
        percent if percent > 99.0 && percent < 100.0 - 1e-9 => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

/// "a, b or c".
pub fn either(words: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

pub fn print(rows: impl IntoIterator<Item = Row>) -> io::Result<()> {
    write(anstream::stdout(), rows)
}

/// For messages, which go to standard error.
pub fn remark(rows: impl IntoIterator<Item = Row>) {
    // A message that nobody can read is no reason to stop.
    let _ = write(anstream::stderr(), rows);
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_verbatim(serde_json::to_string_pretty(value)? + "\n")
}

/// An array whose entries are made as they are printed, however many there are.
pub fn print_json_array(entries: impl IntoIterator<Item = impl Serialize>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::Serializer::pretty(&mut out).collect_seq(entries)?;
    writeln!(out)?;
    out.flush()
}

/// The value for a script that has asked for JSON, and the rows for anyone else.
pub fn answer(as_json: bool, value: &impl Serialize, rows: impl IntoIterator<Item = Row>) -> io::Result<()> {
    if as_json { print_json(value) } else { print(rows) }
}

/// A file for another program, with nothing wrapped or styled.
pub fn print_verbatim(file: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(file.as_ref())?;
    out.flush()
}

fn write(stream: impl Write, rows: impl IntoIterator<Item = Row>) -> io::Result<()> {
    let mut stream = BufWriter::new(stream);
    for row in rows {
        for (style, text) in row.0 {
            write!(stream, "{style}{text}{style:#}")?;
        }
        writeln!(stream)?;
    }
    stream.flush()
}
