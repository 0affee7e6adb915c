//! `common.purse-and-calendar`, and the lines of the ship's log.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Voyage, rule};
use crate::battle::{Refusal, Rule};
use crate::words;

/// In hours.
pub const DAY: u64 = 24;
pub const DAYS_IN_A_YEAR: i64 = 365;
pub const YEAR: u64 = DAYS_IN_A_YEAR as u64 * DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Books {
    /// In gp. Until the GM sets it, money is logged and not counted.
    pub purse: Option<u64>,
    pub calendar: Calendar,
    pub voyage: Option<Voyage>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    /// Since the campaign began. Renaming the date leaves it alone, so that no paint wears off.
    pub hours: u64,
    /// The day on which it began, counted from the first of year 1.
    first_day: i64,
}

/// What a job takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Bill {
    pub gp: u64,
    pub hours: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LogLine {
    pub date: String,
    pub text: String,
    pub rule: Option<String>,
    /// Into the purse, or out of it.
    pub gp: i64,
}

impl Calendar {
    /// The year and the day in it, both counted from 1.
    pub const fn today(self) -> (i64, i64) {
        let day = self.first_day + (self.hours / DAY) as i64;
        (day.div_euclid(DAYS_IN_A_YEAR) + 1, day.rem_euclid(DAYS_IN_A_YEAR) + 1)
    }

    pub const fn call_today(&mut self, year: i64, day: i64) {
        self.first_day = (year - 1) * DAYS_IN_A_YEAR + day - 1 - (self.hours / DAY) as i64;
    }

    pub fn date(self) -> String {
        let (year, day) = self.today();
        format!("Day {day} of year {year}")
    }
}

impl Bill {
    pub fn new(gp: impl Into<u64>, hours: u64) -> Self {
        Self { gp: gp.into(), hours }
    }

    /// "170 gp and 1 day, 10 hours".
    pub fn words(self) -> String {
        let spans = [(self.hours / DAY, "day"), (self.hours % DAY, "hour")];
        let spans = spans.into_iter().filter(|&(count, _)| count > 0);
        let time: Vec<_> = spans.map(|(count, unit)| words::count(count as i64, unit)).collect();
        match (self.gp, time.join(", ")) {
            (gp, time) if time.is_empty() => coins(gp),
            (0, time) => time,
            (gp, time) => format!("{} and {time}", coins(gp)),
        }
    }
}

impl Add for Bill {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { gp: self.gp + other.gp, hours: self.hours + other.hours }
    }
}

/// "12,500 gp".
pub fn coins(gp: u64) -> String {
    fn grouped(number: u64) -> String {
        if number < 1000 {
            number.to_string()
        } else {
            format!("{},{:03}", grouped(number / 1000), number % 1000)
        }
    }
    format!("{} gp", grouped(gp))
}

pub(super) fn refusal(rule: Rule, reason: impl Into<String>) -> Refusal {
    Refusal { reason: reason.into(), rule: rule.key() }
}

/// The books while an order is carried out, with what it has written and spent so far.
pub(super) struct Clerk {
    pub books: Books,
    pub lines: Vec<LogLine>,
    pub bill: Bill,
}

impl Clerk {
    pub fn new(books: Books) -> Self {
        Self { books, lines: Vec::new(), bill: Bill::default() }
    }

    pub fn write(&mut self, rule: Rule, text: String) {
        self.enter(rule, text, 0);
    }

    fn enter(&mut self, rule: Rule, text: String, gp: i64) {
        self.lines.push(LogLine { date: self.books.calendar.date(), text, rule: rule.key(), gp });
    }

    pub fn pass(&mut self, hours: u64) {
        self.books.calendar.hours += hours;
        self.bill.hours += hours;
    }

    /// Pays for a job and lets its time pass, unless that would overdraw the purse.
    pub fn pay(&mut self, bill: Bill, rule: Rule, text: String) -> Result<(), Refusal> {
        if let Some(purse) = &mut self.books.purse {
            *purse = purse.checked_sub(bill.gp).ok_or_else(|| {
                let (cost, held, short) = (coins(bill.gp), coins(*purse), coins(bill.gp - *purse));
                let reason = format!(
                    "That costs {cost}, and the purse holds {held}: {short} too little. Nothing was spent. Ask \
                     for less, sell something, or set the purse."
                );
                refusal(rule::BOOKS, reason)
            })?;
        }
        self.bill.gp += bill.gp;
        self.enter(rule, text, -(bill.gp as i64));
        self.pass(bill.hours);
        Ok(())
    }

    pub fn earn(&mut self, gp: u64, rule: Rule, text: String) {
        self.books.purse = self.books.purse.map(|purse| purse + gp);
        self.enter(rule, text, gp as i64);
    }
}
