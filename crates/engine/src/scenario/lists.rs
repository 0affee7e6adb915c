//! The values of a scenario that are lists: of names, and of points.

use toml::de::DeValue;

use super::fields::as_number;
use super::{Fields, Problem};
use crate::common::edits::FARTHEST;
use crate::sea::Point;

impl Fields<'_> {
    /// One name, or an array of them.
    pub(super) fn names(&mut self, key: &'static str) -> Result<Option<Vec<String>>, Problem> {
        let Some(value) = self.take(key) else { return Ok(None) };
        let name = |value: &DeValue| {
            value.as_str().map(|name| name.chars().filter(|letter| !letter.is_control()).take(100).collect())
        };
        let names: Option<Vec<String>> = match value.as_array() {
            Some(array) => array.iter().map(|item| name(item.get_ref())).collect(),
            None => name(value).map(|name| vec![name]),
        };
        names.filter(|names| !names.is_empty()).map(Some).ok_or_else(|| {
            self.problem(key, format!("`{key}` must be a list of names."))
                .help(format!("Write `{key} = [\"Gull\", \"Tern\"]`."))
        })
    }

    /// An array of `[east, north]`.
    pub(super) fn points(&mut self, key: &'static str, most: usize) -> Result<Option<Vec<Point>>, Problem> {
        let Some(value) = self.take(key) else { return Ok(None) };
        let example = format!("Give feet east and north, as in `{key} = [[0, 0], [300, 0], [150, 200]]`.");
        let items = value
            .as_array()
            .ok_or_else(|| self.problem(key, format!("`{key}` must be a list of points.")).help(&example))?;
        if items.len() > most {
            let message = format!("`{key}` has {} points, and can have at most {most}.", items.len());
            return Err(self.problem(key, message).help("Leave some out, or split the shape in two."));
        }
        let feet = |value: &DeValue| as_number(value).filter(|feet| feet.abs() <= f64::from(FARTHEST));
        let point = |item: &DeValue| match &item.as_array()?[..] {
            [x, y] => Some(Point::new(feet(x.get_ref())?, feet(y.get_ref())?)),
            _ => None,
        };
        let points = items.iter().map(|item| {
            let problem = || {
                Problem::new("A point must be two numbers, each within a million of 0.")
                    .help(&example)
                    .at(item.span())
            };
            point(item.get_ref()).ok_or_else(problem)
        });
        points.collect::<Result<_, _>>().map(Some)
    }
}
