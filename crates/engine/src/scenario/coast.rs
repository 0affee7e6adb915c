//! Reading `[[land]]`, `[[shoals]]` and `[map]`.

use super::read::{LONGEST_NAME, read_position};
use super::{Fields, Problem};
use crate::battle::{Rules, Setup, Vessel};
use crate::common::terrain::{self, FORT_COMMANDS};
use crate::sea::{Flaw, Ground, Hull, MOST_CORNERS, MOST_SHORES, MapImage, Point, Shore, Size};

const USUAL_DEPTH: f64 = 5.0;

pub(super) fn read_shores(fields: &mut Fields, ground: &Ground) -> Result<Vec<Shore>, Problem> {
    let mut shores = Vec::new();
    for (key, what) in [("land", "a piece of land"), ("shoals", "a shoal")] {
        for mut entry in fields.tables(key, what, MOST_SHORES)?.unwrap_or_default() {
            check_is_a_map(&entry, ground)?;
            if shores.len() == MOST_SHORES {
                return Err(entry
                    .problem("", format!("A chart holds at most {MOST_SHORES} islands and shoals in all.")));
            }
            let shore = read_shore(&mut entry, key == "shoals")
                .map_err(|problem| Problem { shore: Some(shores.len() as u8), ..problem })?;
            shores.push(shore);
        }
    }
    Ok(shores)
}

fn check_is_a_map(fields: &Fields, ground: &Ground) -> Result<(), Problem> {
    let problem =
        || fields.problem("", "This battle has no map, so it can have no land, shoals or map image.");
    if ground.is_map() {
        Ok(())
    } else {
        Err(problem().help("Take it out, or choose rules that are played on a map."))
    }
}

/// A shoal's keys, beside its name and its outline.
pub(super) fn read_sounding(fields: &mut Fields) -> Result<(f64, bool), Problem> {
    Ok((
        fields.decimal("depth", 0..=1000, USUAL_DEPTH, "It grounds a ship that draws more feet.")?,
        fields.switch("hidden", false, "It is on no side's chart until that side finds it.")?,
    ))
}

fn read_shore(fields: &mut Fields, is_a_shoal: bool) -> Result<Shore, Problem> {
    let name = fields.text("name", LONGEST_NAME)?.unwrap_or_default();
    let outline = fields.points("outline", MOST_CORNERS)?;
    let sounding = is_a_shoal.then(|| read_sounding(fields)).transpose()?;
    fields.finish()?;
    let outline = outline.ok_or_else(|| fields.missing("outline", "[[0, 0], [300, 0], [150, 200]]"))?;
    let subject = match (name.as_str(), is_a_shoal) {
        ("", false) => "The shore".to_owned(),
        ("", true) => "The shoal's edge".to_owned(),
        (name, _) => format!("The edge of {name}"),
    };
    let (depth, hidden) = (sounding.map(|(depth, _)| depth), sounding.is_some_and(|(_, hidden)| hidden));
    Shore::new(name, depth, hidden, outline).map_err(|flaw| match flaw {
        Flaw::TooFewCorners => fields.problem("outline", format!("{subject} needs at least three corners.")),
        Flaw::CrossesItself { near } => fields
            .problem("outline", format!("{subject} crosses itself near {:.0}, {:.0}.", near.x, near.y))
            .help("Move a corner there, so that the outline goes once round without touching itself."),
    })
}

pub(super) fn read_map(mut fields: Fields, ground: &Ground) -> Result<MapImage, Problem> {
    check_is_a_map(&fields, ground)?;
    let image = fields.text("image", 500)?;
    let at = fields.numbers("at");
    let width = fields.decimal("width", 10..=2_000_000, 2000.0, "")?;
    fields.finish()?;
    Ok(MapImage {
        image: image.ok_or_else(|| fields.missing("image", "\"coast.png\""))?,
        center: at.map_or(Ok(Point::default()), |at| read_position(&fields, ground, at))?,
        width,
    })
}

/// Refuses a ship that begins on the shore, and a fort too far from it to see the water.
pub(super) fn check_berth<R: Rules>(
    fields: &Fields,
    setup: &Setup<R>,
    vessel: &Vessel<R>,
) -> Result<(), Problem> {
    let (name, pose) = (&vessel.name, vessel.start.pose);
    let center = Hull::new(Size { length: 0, beam: 0 }, pose);
    let is_inland = |shore: &Shore| {
        shore.is_land() && shore.holds(pose.center()) && shore.nearest(&center, FORT_COMMANDS).is_none()
    };
    if vessel.is_fort() && setup.shores.iter().any(is_inland) {
        let problem = fields.problem("at", format!("{name} is too far inland to see the water."));
        return Err(problem.help(format!("Put its center within {FORT_COMMANDS} ft of the shore.")));
    }
    let Some(shore) = terrain::under(setup, vessel, pose).filter(|_| vessel.start.altitude == 0) else {
        return Ok(());
    };
    let help = match shore.depth {
        Some(depth) => {
            format!("She draws {:.1} ft, and it has {depth}. Move her to deeper water.", R::draft(vessel))
        }
        None => "Move her out to open water.".to_owned(),
    };
    Err(fields.problem("at", format!("{name} lies on {}.", shore.called())).help(help))
}
