//! The values of a scenario that hold others: tables, and lists of numbers, names, points or tables.

use toml::de::DeValue;

use super::trace::Shape;
use super::{Fields, Problem, as_number};
use crate::common::edits::FARTHEST;
use crate::sea::Point;

impl<'a> Fields<'a> {
    /// A number or an array of them.
    pub fn numbers(&mut self, key: &'static str) -> Option<Option<Vec<f64>>> {
        self.note(key, Shape::Numbers);
        self.take(key).map(|value| match value.as_array() {
            Some(array) => array.iter().map(|item| as_number(item.get_ref())).collect(),
            None => as_number(value).map(|number| vec![number]),
        })
    }

    /// A table that is left out reads as an empty one.
    pub fn table(&mut self, key: &'static str, what: &'static str) -> Result<Self, Problem> {
        self.note(key, Shape::Table);
        let Some(value) = self.take(key) else {
            return Ok(Self { what, surveying: false, ..Self::survey() }.under(self, key));
        };
        let problem =
            self.problem(key, format!("`{key}` must be a table.")).help(format!("Start it with `[{key}]`."));
        match value.as_table() {
            Some(table) => Ok(Self::new(table, problem.span.unwrap_or_default(), what)?.under(self, key)),
            None => Err(problem),
        }
    }

    pub fn tables(
        &mut self,
        key: &'static str,
        what: &'static str,
        most: usize,
    ) -> Result<Option<Vec<Self>>, Problem> {
        self.note(key, Shape::Tables { most });
        let Some(value) = self.take(key) else { return Ok(None) };
        let not_a_list = || {
            self.problem(key, format!("`{key}` must be a list of tables.")).help(format!(
                "Write `{key} = [{{ … }}, {{ … }}]`, or start each with two pairs of brackets."
            ))
        };
        let items = value.as_array().ok_or_else(not_a_list)?;
        if let Some(extra) = items.get(most) {
            return Err(Problem::new(format!("`{key}` can have at most {most} entries.")).at(extra.span()));
        }
        let table = |item: &'a toml::Spanned<DeValue<'a>>| {
            Self::new(item.get_ref().as_table().ok_or_else(not_a_list)?, item.span(), what)
                .map(|entry| entry.placed_like(self.find(key)).under(self, key))
        };
        items.iter().map(table).collect::<Result<_, _>>().map(Some)
    }

    /// One name, or an array of them.
    pub(in crate::scenario) fn names(&mut self, key: &'static str) -> Result<Option<Vec<String>>, Problem> {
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
    pub(in crate::scenario) fn points(
        &mut self,
        key: &'static str,
        most: usize,
    ) -> Result<Option<Vec<Point>>, Problem> {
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
