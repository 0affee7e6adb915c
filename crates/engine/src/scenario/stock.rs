//! A ship as the catalog has her, with nothing changed.

use super::{Build, Fields, Shipwright};
use crate::names;

/// The ordinary ship of the class with this name, or of the first class if there is none.
pub fn stock<R: Shipwright>(class: &str, house: &R::House) -> Build<R> {
    let build = |class| R::read_ship(&mut Fields::survey(), class, house).expect("the defaults are valid");
    let classes = R::classes();
    // Most names spell their id, which spares building every class.
    let by_id = classes.iter().find(|known| names::same(&known.to_string(), class)).map(build);
    by_id
        .or_else(|| classes.iter().map(build).find(|build| build.class == class))
        .unwrap_or_else(|| build(&classes[0]))
}
