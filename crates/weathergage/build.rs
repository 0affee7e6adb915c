//! Builds the page in `web/` into `OUT_DIR/page`, from where the server embeds it.
//!
//! The work is done on a copy, because Cargo forbids a build to change its sources.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const LOCK_FILE: &str = "package-lock.json";

/// What `web/` holds that does not go into the page.
const NOT_SOURCES: &[&str] = &["node_modules", "dist", "tests", "test-results", "playwright-report"];

fn main() -> ExitCode {
    match build_page() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Could not build the page of weathergage. {error}");
            ExitCode::FAILURE
        }
    }
}

fn build_page() -> Result {
    let web = Path::new("web");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR.")?);
    let page = out.join("page");
    empty(&page, &[])?;

    // A packaged crate carries the built page in place of its sources, and so needs no Node.
    if !web.join("package.json").exists() {
        return copy(&web.join("dist"), &page, &watch)
            .map_err(|error| format!("{error}. Was this package made by `cargo xtask package`?").into());
    }

    let workshop = out.join("web");
    empty(&workshop, &["node_modules"])?;
    copy(web, &workshop, &watch)?;
    install_packages(&workshop)?;
    npm(&workshop, &["run", "build"])?;
    copy(&workshop.join("dist"), &page, &|_| {})
}

/// Installs only when the lock file is not the one that was installed last.
fn install_packages(workshop: &Path) -> Result {
    let wanted = fs::read(workshop.join(LOCK_FILE))?;
    let installed = workshop.join("node_modules").join(".installed-lock");
    if fs::read(&installed).is_ok_and(|lock| lock == wanted) {
        return Ok(());
    }
    npm(workshop, &["ci", "--omit=dev", "--no-audit", "--no-fund", "--prefer-offline"])?;
    Ok(fs::write(installed, wanted)?)
}

fn npm(folder: &Path, arguments: &[&str]) -> Result {
    // On Windows it is npm.cmd or npm.exe, by how Node was installed.
    let program = which::which("npm").map_err(|_| {
        "It needs npm, which is not on the PATH. \
         Install Node.js 20.19 or later from https://nodejs.org, then build again."
    })?;
    // Cargo reads this script's output for instructions, so npm's goes with the errors.
    match Command::new(program).args(arguments).current_dir(folder).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`npm {}` failed; its messages are above.", arguments.join(" ")).into()),
        Err(error) => Err(format!("npm did not start: {error}").into()),
    }
}

fn watch(file: &Path) {
    println!("cargo::rerun-if-changed={}", file.display());
}

fn copy(from: &Path, to: &Path, on_file: &dyn Fn(&Path)) -> Result {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).map_err(|error| format!("{}: {error}", from.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if NOT_SOURCES.contains(&name.as_str()) || name.contains(".test.") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            copy(&entry.path(), &to.join(name), on_file)?;
        } else {
            on_file(&entry.path());
            fs::copy(entry.path(), to.join(name))?;
        }
    }
    Ok(())
}

fn empty(folder: &Path, spared: &[&str]) -> Result {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if spared.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(entry.path())?;
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
