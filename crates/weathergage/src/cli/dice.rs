use clap::Args;
use serde_json::json;
use weathergage_dice::{Distribution, Expr, ParseError, Rng, RolledGroup};

use super::Failure;
use super::text::{self, BOLD, FAINT, PLAIN, Row, TYPED};
use crate::entropy;

const MOST_BARS: usize = 21;
const BAR_COLUMNS: usize = 30;
/// Results this rare at either end are left off the histogram, unless they were rolled.
const TAIL: f64 = 0.0005;

#[derive(Args)]
pub struct Dice {
    /// Such as 3d6+2, d%, 2d20kh1 or "(4d6dl1 + 1) * 2"
    #[arg(required = true, value_name = "EXPR", allow_negative_numbers = true)]
    expression: Vec<String>,
    /// Make the roll repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the total, the faces, and the exact min, max and mean as JSON
    #[arg(long)]
    json: bool,
}

impl Dice {
    pub fn run(self) -> Result<(), Failure> {
        let notation = self.expression.join(" ");
        let expr: Expr = notation.parse().map_err(|error: ParseError| {
            Failure::bad_input(error.message).maybe_help(error.help).pointing_at(
                "dice",
                &notation,
                Some(error.span),
            )
        })?;
        let rolled = expr.roll(&mut Rng::new(self.seed.unwrap_or_else(entropy::fresh)));
        let (total, min, max, mean) = (rolled.total, expr.min(), expr.max(), expr.mean());
        if self.json {
            let json =
                json!({ "total": total, "min": min, "max": max, "mean": mean, "groups": rolled.groups });
            return Ok(text::print_json(&json)?);
        }

        text::print([Row::plain(format!("{expr} = ")).and(BOLD, total)])?;
        text::print(text::glossary(2, rolled.groups.iter().map(faces)))?;
        if min == max {
            return Ok(());
        }
        let spread = format!("From {min} to {max}, with a mean of {}.", (mean * 1000.0).round() / 1000.0);
        let chances = match expr.distribution() {
            Ok(distribution) => {
                let chance = text::percent(distribution.at_least(total));
                let summary = Row::plain(format!("{spread} The chance of {total} or more is {chance}."));
                [vec![summary], histogram(&distribution, total)].concat()
            }
            Err(_) => vec![Row::plain(format!("{spread} There are too many outcomes to chart."))],
        };
        Ok(text::print([vec![Row::BLANK], chances].concat())?)
    }
}

/// A die that was dropped is in brackets.
fn faces(group: &RolledGroup) -> (Row, String) {
    let faces: Vec<String> = (group.faces.iter())
        .map(|face| if face.kept { face.value.to_string() } else { format!("({})", face.value) })
        .collect();
    (Row::new(FAINT, &group.notation), faces.join(" "))
}

fn histogram(distribution: &Distribution, rolled: i32) -> Vec<Row> {
    let bins = bins(distribution, rolled);
    let tallest = bins.iter().map(|bin| bin.chance).fold(0.0, f64::max);
    let cells = |bin: &Bin| {
        let values =
            if bin.low == bin.high { bin.low.to_string() } else { format!("{} to {}", bin.low, bin.high) };
        let hit = (bin.low..=bin.high).contains(&rolled);
        vec![
            Row::plain(values),
            Row::plain(format!("{:6.2}%", bin.chance * 100.0)),
            Row::new(
                if hit { TYPED } else { PLAIN },
                text::bar(bin.chance / tallest, BAR_COLUMNS).trim_end(),
            )
            .and(BOLD, if hit { " ◂" } else { "" }),
        ]
    };
    text::table(2, bins.iter().map(cells))
}

struct Bin {
    low: i32,
    high: i32,
    chance: f64,
}

/// One bin for each result when they fit, and otherwise even runs of the likely ones.
fn bins(distribution: &Distribution, rolled: i32) -> Vec<Bin> {
    let mut results: Vec<(i32, f64)> = distribution.iter().collect();
    if results.len() > MOST_BARS {
        let low = past_tail(distribution.iter()).map_or(rolled, |low| low.min(rolled));
        let high = past_tail(distribution.iter().rev()).map_or(rolled, |high| high.max(rolled));
        results.retain(|(value, _)| (low..=high).contains(value));
    }
    let run = results.len().div_ceil(MOST_BARS);
    let bin = |run: &[(i32, f64)]| Bin {
        low: run[0].0,
        high: run[run.len() - 1].0,
        chance: run.iter().map(|(_, chance)| chance).sum(),
    };
    results.chunks(run).map(bin).collect()
}

fn past_tail(mut results: impl Iterator<Item = (i32, f64)>) -> Option<i32> {
    let mut passed = 0.0;
    results.find_map(|(value, chance)| {
        passed += chance;
        (passed > TAIL).then_some(value)
    })
}
