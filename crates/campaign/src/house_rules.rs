//! Named sets of house rules. A battle takes a copy of its own, so changing one never changes a battle.

use weathergage_engine::scenario::HouseSet;
use weathergage_engine::{RuleSet, names};

use crate::error::{Cause, FileTrouble};
use crate::{Campaign, Error};

const MOST_SETS: u32 = 200;

impl Campaign {
    /// In the order of their names.
    pub fn house_sets(&self) -> Result<Vec<HouseSet>, Error> {
        self.read(|db| {
            let mut query =
                db.prepare_cached("SELECT rules, name, json FROM house_rules ORDER BY name COLLATE NOCASE")?;
            let rows = query.query_and_then([], |row| -> Result<_, Cause> {
                let (rules, name, json): (String, String, String) = row.try_into()?;
                let read = rules.parse().ok().zip(serde_json::from_str(&json).ok());
                let damaged = || FileTrouble::Damaged("a set of house rules cannot be read".into());
                Ok(read.map(|(rules, values)| HouseSet { rules, name, values }).ok_or_else(damaged)?)
            })?;
            rows.collect()
        })
    }

    /// It takes the place of any set of that name for the same rules.
    pub fn keep_house_set(&mut self, set: &HouseSet) -> Result<(), Error> {
        let json = serde_json::json!(set.values).to_string();
        let row = [&set.rules.to_string(), &names::key(&set.name), &set.name, &json];
        self.write(|db| {
            let count = || db.query_row("SELECT count(*) FROM house_rules", [], |row| row.get::<_, u32>(0));
            // A campaign that is past the limit already can still change its sets.
            let most = count()?.max(MOST_SETS);
            db.execute("INSERT OR REPLACE INTO house_rules VALUES (?1, ?2, ?3, ?4)", row)?;
            if count()? > most {
                return Err(Cause::refused(format!(
                    "A campaign keeps at most {MOST_SETS} sets of house rules. Remove one."
                )));
            }
            Ok(())
        })
    }

    pub fn discard_house_set(&mut self, rules: RuleSet, name: &str) -> Result<(), Error> {
        let row = [rules.to_string(), names::key(name)];
        self.write(|db| {
            db.execute("DELETE FROM house_rules WHERE rules = ?1 AND key = ?2", row)?;
            Ok(())
        })
    }
}
