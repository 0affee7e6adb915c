//! The image that a scenario file names, which goes into the campaign with its battle.

use std::path::Path;

use weathergage_campaign::{Campaign, MOST_IMAGE_BYTES, MapImage};
use weathergage_engine::AnyBattle;

use super::{Failure, files};

/// An image that the campaign does not have yet is a file, found from the scenario's folder.
pub fn keep(campaign: &mut Campaign, battle: &mut AnyBattle, scenario: &Path) -> Result<(), Failure> {
    let Some(name) = battle.map_image() else { return Ok(()) };
    if campaign.map(name)?.is_some() {
        return Ok(());
    }
    let path = scenario.with_file_name(name);
    let bytes = files::read(&path, MOST_IMAGE_BYTES).map_err(|error| {
        Failure::bad_input(format!("The map image {} cannot be read: {error}.", path.display()))
            .help("Under `[map]`, `image` names a file, starting from the scenario's folder.")
    })?;
    let image = MapImage::read(bytes)
        .map_err(|bad| Failure::bad_input(format!("{}: {bad}", path.display())).help(bad.help()))?;
    battle.rename_map_image(campaign.keep_map(&image)?);
    Ok(())
}
