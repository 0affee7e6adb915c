//! Numbers as people print them: `2½ mph`, `1/2`, `25,000 GP`, `2,5`, `—`.

/// What a figure measures, which settles its units and whether it can have a fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Count,
    Length,
    Speed,
    Weight,
    Money,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Feet(f64),
    Mph(f64),
    Tons(f64),
    Gp(f64),
    /// A word that only repeats what is being counted.
    Noun,
}

/// How the file as a whole writes its numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// Something in it can only be a decimal comma.
    pub decimal_commas: bool,
    /// Its cells are parted by semicolons, as where commas are decimal.
    pub semicolons: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    /// A dash, or a word for nothing.
    None,
    /// In feet, mph, tons or gp, and with the unit that was printed.
    Some(f64, Option<Unit>),
}

const FEET_IN_A_METER: f64 = 3.280_84;
const MILES_IN_A_KILOMETER: f64 = 0.621_371;

impl Unit {
    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().to_lowercase().replace(['.', '*'], "");
        let word = pattern!(r" ?(?:/|per |a )(?:round|rd|rnd|turn)$").replace(&word, "");
        Some(match word.as_ref() {
            "ft" | "feet" | "foot" | "'" | "’" | "′" => Self::Feet(1.0),
            "yd" | "yds" | "yards" => Self::Feet(3.0),
            "m" | "meter" | "meters" | "metre" | "metres" => Self::Feet(FEET_IN_A_METER),
            "mph" | "mi/h" | "miles per hour" | "mile per hour" | "miles an hour" => Self::Mph(1.0),
            "kph" | "km/h" | "kmh" => Self::Mph(MILES_IN_A_KILOMETER),
            "kn" | "kt" | "kts" | "knot" | "knots" => Self::Mph(1.150_78),
            "t" | "tn" | "ton" | "tons" => Self::Tons(1.0),
            "mg" | "tonne" | "tonnes" => Self::Tons(1.102_31),
            "lb" | "lbs" | "pound" | "pounds" => Self::Tons(0.0005),
            "kg" => Self::Tons(0.001_102_31),
            "gp" | "g" | "gold" | "gold pieces" => Self::Gp(1.0),
            "pp" => Self::Gp(10.0),
            "ep" => Self::Gp(0.5),
            "sp" => Self::Gp(0.1),
            "cp" => Self::Gp(0.01),
            "hp" | "shp" | "hit points" | "crew" | "hands" | "men" | "sailors" | "rowers" | "passengers"
            | "round" | "rounds" | "mast" | "masts" | "section" | "sections" | "barrel" | "barrels" => {
                Self::Noun
            }
            _ => return None,
        })
    }

    /// `None` if it does not measure that.
    fn factor(self, measure: Measure) -> Option<f64> {
        match (self, measure) {
            (Self::Noun, Measure::Count) => Some(1.0),
            (Self::Feet(factor), Measure::Length | Measure::Speed)
            | (Self::Mph(factor), Measure::Speed)
            | (Self::Tons(factor), Measure::Weight)
            | (Self::Gp(factor), Measure::Money) => Some(factor),
            _ => None,
        }
    }

    /// A converted figure keeps only as many places as are of use.
    pub fn convert(self, number: f64, measure: Measure) -> Option<f64> {
        let factor = self.factor(measure)?;
        let places = match self {
            _ if factor == 1.0 => return Some(number),
            Self::Mph(_) => 10.0,
            Self::Tons(_) => 1000.0,
            _ => 1.0,
        };
        Some((number * factor * places).round() / places)
    }
}

pub fn is_none(text: &str) -> bool {
    pattern!(r"^(?:[-‐‑‒–—―−]+|none|n/?a|nil|no)\.?$").is_match(text.trim())
}

pub fn has_decimal_comma(text: &str) -> bool {
    pattern!(r"^[+-]?(?:[\d.]+,(?:\d{1,2}|\d{4,})|0,\d+)(?:[^\d,.]|$)").is_match(text)
}

/// A number with nothing around it, in English notation.
pub fn plain(text: &str) -> Option<f64> {
    let (number, rest) = leading(text, Measure::Count, Notation::default()).ok()?;
    rest.is_empty().then_some(number)
}

/// Reads a whole cell. `usual` is the unit of its column. The error ends a sentence that quotes the cell.
pub fn read(
    text: &str,
    measure: Measure,
    usual: Option<Unit>,
    notation: Notation,
) -> Result<Quantity, &'static str> {
    if is_none(text) {
        return Ok(Quantity::None);
    }
    // A spreadsheet has no format for gold pieces, so its own currency stands for them.
    let text = if measure == Measure::Money { text.trim_matches(['$', '€', '£', ' ']) } else { text };
    let (number, rest) = leading(text, measure, notation)?;
    let unit = match rest.trim_matches([' ', '.', '*', '†']) {
        "" => usual,
        word => Some(Unit::named(word).ok_or("is not one number with a known unit")?),
    };
    let converted = unit.map_or(Some(number), |unit| unit.convert(number, measure));
    Ok(Quantity::Some(converted.ok_or("is in the wrong kind of unit")?, unit))
}

/// The number that the text begins with, and the rest.
pub fn leading(text: &str, measure: Measure, notation: Notation) -> Result<(f64, &str), &'static str> {
    const NOT_A_NUMBER: &str = "is not a number";
    let text = text.trim();
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (-1.0, rest.trim_start()),
        None => (1.0, text.trim_start_matches('+').trim_start()),
    };
    let fraction = pattern!(
        r"^(?:([0-9]{1,9})[ \u{a0}-]*([¼½¾⅓⅔⅛])|([¼½¾⅓⅔⅛])|(?:([0-9]{1,9})[ \u{a0}-]+)?([0-9]{1,2})[/⁄]([0-9]{1,2})\b)"
    );
    if let Some(found) = fraction.captures(text) {
        let part = |group| found.get(group).and_then(|part| part.as_str().parse::<f64>().ok());
        let share = match found.get(2).or(found.get(3)).map(|glyph| glyph.as_str()) {
            Some("¼") => 0.25,
            Some("½") => 0.5,
            Some("¾") => 0.75,
            Some("⅓") => 0.333,
            Some("⅔") => 0.667,
            Some(_) => 0.125,
            None => part(5).zip(part(6)).map_or(f64::NAN, |(over, under)| over / under),
        };
        // "30/7" is two figures, not a fraction.
        let number = (share < 1.0)
            .then(|| part(1).or(part(4)).unwrap_or(0.0) + share)
            .ok_or("is more than one number")?;
        return Ok((sign * number, text[found.get_match().end()..].trim_start()));
    }
    let digits = pattern!(
        r"^(?:[0-9]{1,3}(?:[ \u{a0}\u{202f}\u{2009}'’][0-9]{3}\b)+(?:[.,][0-9]+)?|[0-9]*(?:[.,][0-9]+)+(?:e[+-]?[0-9]+)?|[0-9]+(?:e[+-]?[0-9]+)?)"
    );
    let digits = digits.find(text).ok_or(NOT_A_NUMBER)?.as_str();
    let number: f64 = ungrouped(digits, measure, notation)?.parse().map_err(|_| NOT_A_NUMBER)?;
    number.is_finite().then(|| (sign * number, text[digits.len()..].trim_start())).ok_or(NOT_A_NUMBER)
}

/// Takes out the marks between thousands, and makes the decimal mark a point.
fn ungrouped(digits: &str, measure: Measure, notation: Notation) -> Result<String, &'static str> {
    const AMBIGUOUS: &str = "could be thousands or a decimal, so write it with no mark between thousands";
    let digits = digits.replace(|letter: char| letter.is_whitespace() || matches!(letter, '\'' | '’'), "");
    let Some(last) = digits.rfind(['.', ',']) else { return Ok(digits) };
    let (whole, mark, tail) = (&digits[..last], digits.as_bytes()[last] as char, &digits[last + 1..]);
    let is_grouped = |whole: &str| pattern!(r"^[1-9][0-9]{0,2}(?:[.,][0-9]{3})*$").is_match(whole);
    let may_have_fraction = matches!(measure, Measure::Speed | Measure::Weight | Measure::Length);
    let is_decimal = if whole.contains(['.', ',']) {
        if !is_grouped(whole) || whole.contains(mark) && tail.len() != 3 {
            return Err("is more than one number");
        }
        !whole.contains(mark)
    } else if tail.len() != 3 || !is_grouped(whole) {
        true
    } else {
        let is_continental = notation.decimal_commas || notation.semicolons;
        match (mark, may_have_fraction) {
            (',', true) if notation.decimal_commas => return Err(AMBIGUOUS),
            (',', _) => false,
            (_, true) => !notation.decimal_commas,
            (_, false) if is_continental => false,
            (_, false) => return Err(AMBIGUOUS),
        }
    };
    Ok(format!("{}{}{tail}", whole.replace(['.', ','], ""), if is_decimal { "." } else { "" }))
}
