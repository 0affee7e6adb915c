//! What a ship starts from: a class of the catalog, or one worked out from her size.

use std::borrow::Borrow;

use super::{Fields, Problem, Shipwright};
use crate::names;
use crate::sea::Size;

pub(super) fn named<R: Shipwright>(name: &str) -> Option<&'static R::Class> {
    let listed = R::classes().iter().find(|class| names::same(&class.to_string(), name));
    listed.or_else(|| R::class_also_called(name))
}

pub(super) fn read<R: Shipwright>(fields: &mut Fields) -> Result<Box<dyn Borrow<R::Class>>, Problem> {
    let given = fields.text("class", 100)?;
    if given.is_none() && (fields.has("length") || fields.has("beam")) {
        let size = Size { length: feet(fields, "length")?, beam: feet(fields, "beam")? };
        return Ok(Box::new(R::class_of_size(size)));
    }
    match given.and_then(|given| named::<R>(&given)) {
        Some(class) => Ok(Box::new(class)),
        None => {
            let monsters = super::species::<R>().map(ToString::to_string);
            let known: Vec<String> = R::classes().iter().map(ToString::to_string).chain(monsters).collect();
            let id = fields.required_choice("class", &known, "")?;
            named::<R>(&id)
                .map(|class| Box::new(class) as _)
                .ok_or_else(|| fields.problem("class", format!("A {id} is not a ship.")))
        }
    }
}

/// A figure out of range is let through here, and refused when her rule set reads it.
fn feet(fields: &mut Fields, key: &'static str) -> Result<u16, Problem> {
    let numbers = fields.numbers(key).ok_or_else(|| {
        let problem = fields.problem(key, format!("A ship with no `class` needs `{key}`."));
        problem.help("Give her a `class`, or both `length` and `beam` in feet.")
    })?;
    Ok(numbers.and_then(|numbers| numbers.first().copied()).map_or(5, |feet| feet.clamp(5.0, 1000.0) as u16))
}

/// `common.dimensions`: the class that a ship of some size is modeled on, and how she compares with it.
pub struct Model<C> {
    pub class: C,
    /// Her deck's area over the model's.
    pub share: f64,
}

impl<C: Clone + ToString> Model<C> {
    /// The last of `ids`, which run from short to long, that is no longer than she is.
    pub fn among(classes: &[C], ids: &[&str], size_of: impl Fn(&C) -> Size, size: Size) -> Self {
        let class =
            |id: &&str| classes.iter().find(|class| class.to_string() == *id).expect("a model is a class");
        let fitting = ids.iter().map(class).rfind(|class| size_of(class).length <= size.length);
        let class = fitting.unwrap_or_else(|| class(&ids[0])).clone();
        let area = |size: Size| f64::from(size.length) * f64::from(size.beam);
        Self { share: area(size) / area(size_of(&class)), class }
    }

    /// One of the model's figures in proportion to her deck, and at least 1.
    pub fn scaled(&self, figure: impl Into<f64>) -> f64 {
        (figure.into() * self.share).round().max(1.0)
    }

    /// A price in proportion, to two significant figures.
    pub fn priced(&self, cost: u32) -> u32 {
        let exact = self.scaled(cost);
        let step = 10_f64.powf((exact.log10().floor() - 1.0).max(0.0));
        ((exact / step).round() * step).min(f64::from(super::MOST_GP)) as u32
    }
}

/// The name of a class that is worked out from a size.
pub fn name_of_size(size: Size) -> String {
    format!("{}-ft ship", size.length)
}
