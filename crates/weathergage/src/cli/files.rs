//! Files that a person names on the command line.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::Failure;
use super::text::{self, Row};

/// Stops one byte past `most`, which is enough to refuse a file of any size.
pub fn read_past(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    // Windows would say only that access is denied.
    if path.is_dir() {
        return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
    }
    read_past(File::open(path)?, most)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::bad_input(format!("{} cannot be read: {error}.", path.display()))
}

/// It never writes over a file, nor leaves half of one.
pub fn write_new(path: &Path, text: &str) -> Result<(), Failure> {
    let name = path.display();
    let written = File::create_new(path).and_then(|mut file| {
        let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
        drop(file);
        written.inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::bad_input(format!("{name} is there already."))
            .help("It was left as it is. Choose another name, or delete it first."),
        ErrorKind::NotFound => {
            Failure::bad_input(format!("{name} cannot be written: its folder is not there."))
        }
        _ => Failure::other(format!("{name} cannot be written: {error}.")),
    })?;
    text::remark([Row::plain(format!("Wrote {name}."))]);
    Ok(())
}
