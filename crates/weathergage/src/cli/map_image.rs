//! The image that a scenario file names, which goes into the campaign with its battle.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use weathergage_campaign::{Campaign, MOST_IMAGE_BYTES, MapImage};
use weathergage_engine::AnyBattle;

use super::Failure;

/// An image that the campaign does not have yet is a file, found from the scenario's folder.
pub fn keep(campaign: &mut Campaign, battle: &mut AnyBattle, scenario: &Path) -> Result<(), Failure> {
    let Some(name) = battle.map_image() else { return Ok(()) };
    if campaign.map(name)?.is_some() {
        return Ok(());
    }
    let (path, mut bytes) = (scenario.with_file_name(name), Vec::new());
    File::open(&path)
        .and_then(|file| file.take(MOST_IMAGE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Failure::bad_input(format!("The map image {} cannot be read: {error}.", path.display()))
                .help("Under `[map]`, `image` names a file, starting from the scenario's folder.")
        })?;
    let image = MapImage::read(bytes)
        .map_err(|bad| Failure::bad_input(format!("{}: {bad}", path.display())).help(bad.help()))?;
    battle.rename_map_image(campaign.keep_map(&image)?);
    Ok(())
}
