//! `cargo xtask`: the jobs that take both Cargo and npm.

mod licenses;
mod package;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

type Result<T = ()> = std::result::Result<T, String>;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const WEB: &str = "crates/weathergage/web";

/// Names to look for on the PATH, then the usual places on macOS and Windows.
const BROWSERS: [&str; 9] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test(),
        ["licenses"] => licenses::check(),
        ["package", ref options @ ..] => package::package(options),
        _ => {
            eprintln!("Usage: cargo xtask test | licenses | package [OPTIONS OF cargo package]");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("\n{message}");
            ExitCode::FAILURE
        }
    }
}

/// The Rust tests, then the page's, which drive the debug binary in Chromium.
fn test() -> Result {
    let mut install = npm(&["ci", "--no-audit", "--no-fund"])?;
    // This also builds the binary for the page's tests. Windows cannot rebuild xtask while it runs.
    run(&mut cargo(&["test", "--workspace", "--exclude", "xtask"]))?;

    let chromium = chromium()?;
    run(&mut install)?;
    run(npm(&["test"])?.env("CHROMIUM", chromium).env("WEATHERGAGE", binary()?))
}

fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()), arguments);
    cargo.current_dir(ROOT);
    cargo
}

fn npm(arguments: &[&str]) -> Result<Command> {
    let program = which::which("npm")
        .map_err(|_| "npm is not on the PATH. Install Node.js 20.19 or later from https://nodejs.org.")?;
    let mut npm = command(program, arguments);
    npm.current_dir(Path::new(ROOT).join(WEB));
    Ok(npm)
}

/// The debug binary is one folder up from this example, wherever the target folder is.
fn binary() -> Result<PathBuf> {
    let xtask = env::current_exe().map_err(|error| error.to_string())?;
    Ok(xtask.with_file_name(format!("../weathergage{}", env::consts::EXE_SUFFIX)))
}

fn chromium() -> Result<PathBuf> {
    let find = || BROWSERS.into_iter().find_map(|browser| which::which(browser).ok());
    if let Some(browser) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(find) {
        return Ok(browser);
    }
    if which::which("apt-get").is_ok() && is_root() {
        eprintln!("The page's tests need Chromium, so it is being installed.");
        run(&mut command("apt-get", &["update"]))?;
        run(command("apt-get", &["install", "--yes", "--no-install-recommends", "chromium"])
            .env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    find().ok_or_else(|| {
        "The Rust tests passed, but the page's tests need Chromium or Chrome, and neither was found.\n\
         Install one (on Debian, `sudo apt-get install chromium`), or set CHROMIUM to its path."
            .into()
    })
}

fn is_root() -> bool {
    command("id", &["-u"]).output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    // Some build scripts watch what `cargo run` sets, and would rebuild under the inner Cargo.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            command.env_remove(name);
        }
    }
    command
}

fn run(command: &mut Command) -> Result {
    let words: Vec<_> = [command.get_program()].into_iter().chain(command.get_args()).collect();
    let line = words.join(OsStr::new(" ")).display().to_string();
    eprintln!("\n$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`{line}` failed.")),
        Err(error) => Err(format!("`{line}` did not start: {error}")),
    }
}
