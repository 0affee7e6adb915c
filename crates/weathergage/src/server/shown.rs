//! What each caller is shown of a battle. A view is made once for each change, however often it is asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use weathergage_campaign::{BattleId, Campaign};
use weathergage_engine::battle::StepId;
use weathergage_engine::view::{BattleView, LogUpdate, Viewer};

use super::callers::{Caller, Role};
use super::protocol::Update;
use super::{ApiError, changes};

/// How many steps of the log a television is sent.
const STEPS_ON_SCREEN: usize = 12;
/// How many a page is sent at once. It asks for earlier ones when they are wanted.
const STEPS_AT_ONCE: usize = 400;

#[derive(Default)]
pub struct Views(Mutex<HashMap<Caller, Shown>>);

#[derive(Clone)]
struct Shown {
    /// The battle, and how many changes it and the party had had.
    of: (BattleId, u64),
    viewer: Viewer,
    revision: u64,
    view: Arc<BattleView>,
}

impl Views {
    /// For when the ids of battles come to mean others.
    pub fn clear(&self) {
        super::lock(&self.0).clear();
    }

    /// For all but the GM it follows their view alone, so that it counts nothing hidden.
    pub fn revision(&self, campaign: &mut Campaign, caller: Caller, id: BattleId) -> Result<u64, ApiError> {
        match caller {
            Caller::Gm => changes_to(campaign, id),
            _ => Ok(self.shown(campaign, caller, id)?.revision),
        }
    }

    pub fn update(
        &self,
        campaign: &mut Campaign,
        caller: Caller,
        id: BattleId,
        held: Option<StepId>,
    ) -> Result<Update, ApiError> {
        let Shown { viewer, revision, view, .. } = self.shown(campaign, caller, id)?;
        let log = match caller {
            // A television's ids change as players come and go, so it is sent the end of the log afresh.
            Caller::Screen => campaign.battle(id)?.end_of_log(viewer, None, STEPS_ON_SCREEN),
            _ => campaign.battle(id)?.end_of_log(viewer, held, STEPS_AT_ONCE),
        };
        Ok(Update { revision, view: BattleView::clone(&view), log })
    }

    pub fn log_before(
        &self,
        campaign: &mut Campaign,
        caller: Caller,
        id: BattleId,
        step: StepId,
    ) -> Result<LogUpdate, ApiError> {
        let viewer = self.shown(campaign, caller, id)?.viewer;
        let log = campaign.battle(id)?.log_before(viewer, step, STEPS_AT_ONCE);
        log.ok_or_else(|| ApiError::not_found("That step is not in the battle's log."))
    }

    fn shown(&self, campaign: &mut Campaign, caller: Caller, id: BattleId) -> Result<Shown, ApiError> {
        let role = caller.role_in(campaign, id)?;
        let of = (id, changes_to(campaign, id)?);
        let mut kept = super::lock(&self.0);
        if let Some(shown) = kept.get(&caller).filter(|shown| shown.of == of) {
            return Ok(shown.clone());
        }
        let battle = campaign.battle(id)?;
        let (viewer, view) = match &role {
            Role::Gm => (Viewer::Gm, battle.view(Viewer::Gm)),
            Role::Player(_, seat) => (battle.viewer_at(seat)?, battle.view_from(seat)?),
            Role::Onlooker => (battle.onlooker(), battle.view(battle.onlooker())),
        };
        let revision = if viewer == Viewer::Gm { of.1 } else { changes::fingerprint(&view) };
        let shown = Shown { of, viewer, revision, view: Arc::new(view) };
        kept.insert(caller, shown.clone());
        Ok(shown)
    }
}

fn changes_to(campaign: &Campaign, id: BattleId) -> Result<u64, ApiError> {
    Ok((campaign.revision(id)? + campaign.party()?.revision) as u64)
}
