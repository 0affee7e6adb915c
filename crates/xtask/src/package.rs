//! Crates in `target/package` that install with no Node, because the page in them is already built.

use std::path::Path;
use std::{fs, io};

use crate::{ROOT, Result, cargo, npm, run};

const NOTICES: [&str; 3] = ["LICENSE", "LICENSE-OGL.txt", "NOTICE.md"];

pub fn package(options: &[&str]) -> Result {
    run(&mut npm(&["ci", "--no-audit", "--no-fund"])?)?;
    run(&mut npm(&["run", "build"])?)?;
    copy_notices().map_err(|error| format!("The notices could not be copied into the crates: {error}"))?;
    // Git ignores the page and the copied notices, which Cargo counts as uncommitted.
    run(cargo(&["package", "--workspace", "--exclude", "xtask", "--allow-dirty"]).args(options))
}

/// Copies, because a checkout on Windows has no symbolic links.
fn copy_notices() -> io::Result<()> {
    let root = Path::new(ROOT);
    for entry in fs::read_dir(root.join("crates"))? {
        let folder = entry?.path();
        for notice in NOTICES.iter().filter(|_| folder.is_dir()) {
            fs::copy(root.join(notice), folder.join(notice))?;
        }
    }
    Ok(())
}
