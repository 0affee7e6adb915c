//! Lists all that can end up in the program, on any system, and checks that MIT code may ship with it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::{ROOT, Result, WEB, cargo};

const ALLOWED: [&str; 10] = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "ISC",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

/// Vite minifies the styles with it. None of its own code, which is MPL-2.0, is in the page.
const BUILD_TOOL: &str = "lightningcss";

/// Each one's license, and its name.
type Libraries = BTreeSet<(String, String)>;

pub fn check() -> Result {
    let mut refused = Vec::new();
    for (license, name) in crates()?.into_iter().chain(npm_packages()?) {
        println!("{license}\t{name}");
        if !is_allowed(&license) {
            refused.push(format!("{name} ({license})"));
        }
    }
    if refused.is_empty() {
        Ok(())
    } else {
        Err(format!("These licenses are not allowed: {}", refused.join(", ")))
    }
}

fn is_allowed(license: &str) -> bool {
    Expression::parse_mode(license, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|wanted| wanted.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}

fn crates() -> Result<Libraries> {
    let tree = cargo(&["tree", "--locked", "--package=weathergage", "--target=all", "--edges=normal"])
        .args(["--prefix=none", "--format={l}|{p}"])
        .output()
        .map_err(|error| format!("Cargo did not start: {error}"))?;
    if !tree.status.success() {
        return Err(String::from_utf8_lossy(&tree.stderr).into_owned());
    }
    let lines = String::from_utf8_lossy(&tree.stdout);
    let libraries = lines.lines().filter_map(|line| line.split(" (*)").next()?.split_once('|'));
    Ok(libraries.map(|(license, name)| (license.into(), name.into())).collect())
}

fn npm_packages() -> Result<Libraries> {
    let lock =
        fs::read(Path::new(ROOT).join(WEB).join("package-lock.json")).map_err(|error| error.to_string())?;
    let lock: Value = serde_json::from_slice(&lock).map_err(|error| error.to_string())?;
    let packages = lock["packages"].as_object().ok_or("package-lock.json lists no packages.")?;
    let shipped = packages.iter().filter_map(|(path, package)| {
        let (_, name) = path.rsplit_once("node_modules/")?;
        let license = package["license"].as_str().unwrap_or("none");
        (package["dev"] != true && !name.starts_with(BUILD_TOOL)).then(|| (license.into(), name.into()))
    });
    Ok(shipped.collect())
}
