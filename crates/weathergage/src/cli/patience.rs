//! For commands that keep a person waiting.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use weathergage_tactics::Stop;

use super::Failure;

/// What a shell reports of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Ctrl-C asks it to stop, as does the end of `time`. A second Ctrl-C ends the program.
pub fn stop_on_interrupt(time: Duration) -> Result<Stop, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let stop = Stop::default();
    let asked = stop.clone();
    std::thread::spawn(move || {
        runtime.block_on(async {
            // If signals cannot be caught, Ctrl-C ends the program as it usually does.
            if let Ok(Err(_)) = tokio::time::timeout(time, tokio::signal::ctrl_c()).await {
                return;
            }
            asked.ask();
            if tokio::signal::ctrl_c().await.is_ok() {
                std::process::exit(INTERRUPTED);
            }
        });
    });
    Ok(stop)
}

/// It draws only if standard error is a terminal.
pub fn progress(battles: Option<u64>) -> Result<ProgressBar, Failure> {
    let (bar, template) = match battles {
        Some(battles) => (
            ProgressBar::new(battles),
            "{bar:30} {human_pos} of {human_len} battles, {eta} to go. Ctrl-C stops early.",
        ),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} battles played. Ctrl-C stops early."),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template).map_err(Failure::other)?))
}
