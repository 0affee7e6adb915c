//! `exploration-age.paint`: what a coat takes, and how long it lasts.

use super::Design;
use crate::fleet::{Bill, DAY, YEAR};

pub const GP_FOR_A_BARREL: u32 = 1000;
pub const LASTS: u64 = YEAR;

/// Each barrel is a day's work for one.
pub fn coat(design: &Design, workers: u16) -> Bill {
    let barrels = u64::from(design.paint_barrels);
    Bill::new(barrels * u64::from(GP_FOR_A_BARREL), barrels.div_ceil(workers.max(1).into()) * DAY)
}
