//! One battle being played: carrying out each line, and telling what came of it.

use weathergage_campaign::{BattleId, Campaign, Error as CampaignError};
use weathergage_engine::battle::{Commander, ShipId};
use weathergage_engine::referee::{Command, Request, RollAnswer};
use weathergage_engine::view::{BattleView, Viewer};
use weathergage_engine::{names, reference};

use super::asides::{self, Aside};
use super::input::LONGEST_LINE;
use super::{counsel, offers};
use crate::cli::Failure;
use crate::cli::draw::{self, Logbook};
use crate::cli::orders::{self, Menu, Route};
use crate::cli::text::{self, FAINT, Row};
use crate::entropy;

/// How much of the log is repeated when a battle is taken up again.
const RECAP_LINES: usize = 8;

pub enum Flow {
    Continue,
    Refused(String),
    Quit,
}

pub struct Session {
    campaign: Campaign,
    id: BattleId,
    /// What the player last saw. Orders name its decisions, so one that is out of date is refused.
    view: BattleView,
    revision: usize,
    menu: Menu,
    next_steps: Vec<Row>,
    logbook: Logbook,
    /// The first line of the latest news.
    news: usize,
}

impl Session {
    pub fn begin(mut campaign: Campaign, id: BattleId) -> Result<Self, Failure> {
        let battle = campaign.battle(id)?;
        let (view, revision) = (battle.view(Viewer::Gm), battle.record_count());
        let mut logbook = Logbook::default();
        logbook.catch_up(battle);
        let menu = menu(&view, &logbook);
        let next_steps = offers::next_steps(battle, &view);
        Ok(Self { campaign, id, view, revision, menu, next_steps, logbook, news: 0 })
    }

    pub fn resume(campaign: Campaign, id: BattleId) -> Result<Self, Failure> {
        let session = Self::begin(campaign, id)?;
        Ok(Self { news: session.logbook.len().saturating_sub(RECAP_LINES), ..session })
    }

    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    pub fn prompt(&self) -> String {
        match (&self.view.roll, turn(&self.view)) {
            (Some(roll), _) => format!("{}> ", roll.dice),
            (None, Some(ship)) => format!("{}> ", draw::ship_name(&self.view, ship)),
            (None, None) => "GM> ".into(),
        }
    }

    pub fn introduce(&self, with_hint: bool) -> Result<(), Failure> {
        text::print([draw::title(&self.view), self.latest(), self.look()].concat())?;
        if with_hint {
            let heroes = match self.view.stations.is_empty() {
                true => "",
                false => " `stations` explains the heroes' choices, of which * marks the usual.",
            };
            let hint =
                format!("`help` lists the orders, `advise` suggests the best, and Tab completes.{heroes}");
            text::print(text::paragraph(0, FAINT, &hint))?;
        }
        Ok(())
    }

    /// Hands every ship that a person commands to a bot, and plays to the end.
    pub fn leave_to_bots(&mut self) -> Result<(), Failure> {
        text::print([draw::title(&self.view), self.latest()].concat())?;
        while let Some(roll) = &self.view.roll {
            self.give_briefly(Command::Roll { roll: roll.id, answer: RollAnswer::AutoRest })?;
        }
        let commanded = self.view.ships.iter().filter(|ship| ship.commander == Commander::Person);
        let handovers: Vec<String> = commanded
            .map(|ship| format!("commander {} {}", names::word(&ship.name), Commander::Captain))
            .collect();
        for handover in handovers {
            let (_, order) = self.menu.parse(&handover).map_err(Failure::other)?;
            self.give_briefly(Command::Gm { order })?;
        }
        if self.view.paused {
            self.give_briefly(Command::Proceed { to_end: true })?;
        }
        Ok(text::print([draw::scene(&self.view), draw::standing(&self.view)].concat())?)
    }

    pub fn obey(&mut self, line: &str) -> Result<Flow, Failure> {
        if line.len() > LONGEST_LINE {
            return Ok(Flow::Refused(format!("An order may be at most {LONGEST_LINE} bytes long.")));
        }
        let words = orders::words(line);
        if words.is_empty() {
            return self.tell_news().map(|()| Flow::Continue);
        }
        let numbers: Result<Vec<i32>, _> = words.iter().map(|word| word.parse()).collect();
        if let (Some(roll), Ok(values)) = (&self.view.roll, numbers) {
            return self.give(Command::Roll { roll: roll.id, answer: RollAnswer::Typed { values } });
        }
        match self.menu.parse(line) {
            Err(mistake) => Ok(Flow::Refused(mistake)),
            Ok((Route::Decision { id, .. }, order)) => self.give(Command::Order { decision: *id, order }),
            Ok((&Route::Station { id, station, .. }, order)) => {
                self.give(Command::Plan { ship: id, station, order })
            }
            Ok((Route::Gm, order)) => self.give(Command::Gm { order }),
            Ok((Route::Table, order)) => self.aside(serde_json::from_value(order).map_err(Failure::other)?),
        }
    }

    fn aside(&mut self, aside: Aside) -> Result<Flow, Failure> {
        if matches!(aside, Aside::Look | Aside::Show) {
            self.catch_up_aloud()?;
        }
        let (view, logbook) = (&self.view, &self.logbook);
        let rows = match aside {
            Aside::Quit => return Ok(Flow::Quit),
            Aside::Undo => return self.give(Command::Undo),
            Aside::Redo => return self.give(Command::Redo),
            Aside::Rewind { line } => {
                return self.give(Command::Rewind { step: logbook.entries()[line - 1].step });
            }
            Aside::Overrule { line, roll, shows } => {
                let entry = &logbook.entries()[line - 1];
                let details = logbook.details(line - 1..line, self.campaign.battle(self.id)?).flatten();
                let Some(rolled) = details.filter_map(|detail| detail.roll).nth(roll - 1) else {
                    return Ok(Flow::Refused(format!(
                        "Line {line} has no roll {roll}. `why {line}` numbers its rolls."
                    )));
                };
                let values = vec![shows; rolled.entries.into()];
                return self.give(Command::Overrule { step: entry.step, roll: rolled.index, values });
            }
            Aside::Proceed { all } => return self.give(Command::Proceed { to_end: all }),
            Aside::Roll { all } => {
                let answer = if all { RollAnswer::AutoRest } else { RollAnswer::Auto };
                return self
                    .give(Command::Roll { roll: view.roll.as_ref().map_or(0, |roll| roll.id), answer });
            }
            Aside::Help { order: None } => self.menu.overview(),
            Aside::Help { order: Some(word) } => self.menu.explain(&word),
            Aside::Look => self.look(),
            Aside::Show => [draw::in_full(view), self.standing()].concat(),
            Aside::Sheet { ship } => {
                let wanted = ship.or(turn(view));
                let ships = view.ships.iter().filter(|ship| wanted.is_none_or(|id| id == ship.id));
                ships.flat_map(|ship| draw::sheet(view, ship)).collect()
            }
            Aside::Shots => view.decisions.iter().flat_map(offers::shots).collect(),
            Aside::Stations => super::stations::in_full(view),
            Aside::Courses => {
                let battle = self.campaign.battle(self.id)?;
                view.decisions.iter().flat_map(|decision| offers::courses(battle, view, decision)).collect()
            }
            Aside::Advise { give } => return self.advise(give),
            Aside::Odds => counsel::fortunes(self.campaign.battle(self.id)?, &view.sides),
            Aside::Log { lines } => {
                logbook.tell(logbook.len().saturating_sub(lines)..logbook.len()).collect()
            }
            Aside::Why { line: None } => {
                let first = self.news.min(logbook.len().saturating_sub(1));
                logbook.explain(first..logbook.len(), self.campaign.battle(self.id)?).collect()
            }
            Aside::Why { line: Some(line) } => {
                let rule = logbook.entries()[line - 1].line.rule.as_deref().and_then(reference::find);
                let account = logbook.explain(line - 1..line, self.campaign.battle(self.id)?);
                account.chain(rule.into_iter().flat_map(draw::rule)).collect()
            }
            Aside::Rule { key } => reference::find(&key).map(draw::rule).unwrap_or_default(),
        };
        text::print(rows)?;
        Ok(Flow::Continue)
    }

    fn advise(&mut self, give: Option<usize>) -> Result<Flow, Failure> {
        let Some(decision) = self.view.decisions.first() else { return Ok(Flow::Continue) };
        let options = counsel::options(self.campaign.battle(self.id)?, decision);
        match give.map(|number| options.get(number - 1)?.order.clone()) {
            None => Ok(text::print(counsel::tell(decision, &options)).map(|()| Flow::Continue)?),
            Some(None) => Ok(Flow::Refused(format!("The advice has only {} in its list.", options.len()))),
            Some(Some(order)) => self.give(Command::Order { decision: decision.id, order }),
        }
    }

    fn give(&mut self, command: Command) -> Result<Flow, Failure> {
        match self.submit(command) {
            Ok(()) => self.tell_news().map(|()| Flow::Continue),
            Err(CampaignError::Refused(refusal)) => Ok(Flow::Refused(refusal.reason)),
            Err(error @ CampaignError::Panicked) => Ok(Flow::Refused(error.to_string())),
            Err(error) => Err(error.into()),
        }
    }

    /// Prints the log alone, with no chart or offers.
    fn give_briefly(&mut self, command: Command) -> Result<(), Failure> {
        self.submit(command)?;
        self.catch_up_aloud().map(|_| ())
    }

    fn submit(&mut self, command: Command) -> Result<(), CampaignError> {
        let request = Request { id: entropy::request_id(), command };
        match self.campaign.submit(self.id, &request) {
            Err(CampaignError::Sealed) => {
                self.id = self.campaign.submit_to_a_copy(self.id, &request)?;
                // The news is told whether or not anyone reads this.
                let _ = text::print([Row::plain(
                    "The fleet has moved on since this battle, so play goes on in a copy.",
                )]);
                Ok(())
            }
            answer => answer.map(|_| ()),
        }
    }

    /// Tells what has happened since the player last saw the battle, here or in another program.
    pub fn tell_news(&mut self) -> Result<(), Failure> {
        let Some(before) = self.catch_up_aloud()? else { return Ok(()) };
        let now = &self.view;
        let poses = |view: &BattleView| view.ships.iter().map(|ship| ship.pose).collect::<Vec<_>>();
        let scene_changed =
            (before.round, turn(&before), poses(&before)) != (now.round, turn(now), poses(now));
        let rows = if scene_changed && now.roll.is_none() { self.look() } else { self.standing() };
        Ok(text::print(rows)?)
    }

    /// If the battle has changed, prints the change to its log and gives the view from before.
    fn catch_up_aloud(&mut self) -> Result<Option<BattleView>, Failure> {
        if self.campaign.revision(self.id)? == self.revision {
            return Ok(None);
        }
        let (before, lines_before) = (self.view.clone(), self.logbook.len());
        self.catch_up()?;
        if self.news < lines_before {
            text::print([Row::plain(format!(
                "The log is taken back to just before line {}.",
                self.news + 1
            ))])?;
        }
        text::print(self.latest())?;
        Ok(Some(before))
    }

    fn catch_up(&mut self) -> Result<(), Failure> {
        let battle = self.campaign.battle(self.id)?;
        (self.view, self.revision) = (battle.view(Viewer::Gm), battle.record_count());
        self.news = self.logbook.catch_up(battle);
        self.next_steps = offers::next_steps(battle, &self.view);
        self.menu = menu(&self.view, &self.logbook);
        Ok(())
    }

    fn latest(&self) -> Vec<Row> {
        self.logbook.news(self.news)
    }

    fn look(&self) -> Vec<Row> {
        [draw::scene(&self.view), self.standing()].concat()
    }

    fn standing(&self) -> Vec<Row> {
        [draw::standing(&self.view), self.next_steps.clone()].concat()
    }
}

/// The ship that is rolling, or else the first that waits for orders.
fn turn(view: &BattleView) -> Option<ShipId> {
    view.roll.as_ref().map(|roll| roll.ship).or(view.decisions.first().map(|decision| decision.ship))
}

fn menu(view: &BattleView, logbook: &Logbook) -> Menu {
    let mut menu = Menu::new(view);
    menu.add(&Route::Table, asides::forms(view, &menu, logbook.len()));
    menu
}
