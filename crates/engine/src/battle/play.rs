//! A battle in play: what a rule uses to roll dice and make things happen.

use weathergage_dice::Dice;

use super::{Call, Check, Event, Outcome, Rule, Rules, Scene, Setup, Ship, ShipId, State, Table, Vessel};
use crate::common::stations::effects;
use crate::story::Told;

pub struct Play<'a, R: Rules, T> {
    pub setup: &'a Setup<R>,
    state: &'a mut State<R>,
    table: &'a mut T,
    /// Whether anything has happened that could end a boarding or the battle.
    stirred: bool,
}

impl<'a, R: Rules, T: Table<R>> Play<'a, R, T> {
    #[inline]
    pub fn new(setup: &'a Setup<R>, state: &'a mut State<R>, table: &'a mut T) -> Self {
        Self { setup, state, table, stirred: false }
    }

    #[inline]
    pub const fn is_stirred(&self) -> bool {
        self.stirred
    }

    #[inline]
    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(self.setup, self.state)
    }

    #[inline]
    pub fn state(&self) -> &State<R> {
        self.state
    }

    #[inline]
    pub fn ids(&self) -> impl Iterator<Item = ShipId> + Clone + use<R, T> {
        self.scene().ids()
    }

    #[inline]
    pub fn ship(&self, ship: ShipId) -> &Ship<R> {
        &self.state.ships[ship.index()]
    }

    #[inline]
    pub fn own(&self, ship: ShipId) -> &R::Ship {
        &self.ship(ship).own
    }

    /// Fixed data outlives any borrow of the state, so a rule can hold it while it emits.
    #[inline]
    pub fn vessel(&self, ship: ShipId) -> &'a Vessel<R> {
        &self.setup.vessels[ship.index()]
    }

    #[inline]
    pub fn design(&self, ship: ShipId) -> &'a R::Design {
        &self.vessel(ship).design
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn emit(&mut self, event: Event<R::Event>, rule: Rule) {
        self.stirred |= event.may_decide();
        self.state.apply(self.setup, event);
        self.table.hear(Scene::new(self.setup, self.state), event, rule);
    }

    /// Emits one of the rule set's own events.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn emit_own(&mut self, event: R::Event, rule: Rule) {
        self.emit(Event::Own(event), rule);
    }

    #[inline]
    pub fn tell(&mut self, rule: Rule, words: impl Fn(Scene<R>) -> Told) {
        self.table.tell(Scene::new(self.setup, self.state), rule, words);
    }

    /// Adds a step of the working, such as a reduction in damage, to the log.
    #[inline]
    pub fn explain(&mut self, rule: Rule, words: impl Fn() -> String) {
        self.tell(rule, |_| Told::working(words()));
    }

    #[inline(always)]
    pub fn check(&mut self, check: &Check) -> Result<Outcome, T::Pause> {
        if check.spends != 0 {
            effects::spend(self, check.call.ship, check.spends);
        }
        Ok(check.outcome(self.table.d20(Scene::new(self.setup, self.state), check)?))
    }

    /// Whether the one who is trying wins; a tie goes to the other.
    pub fn opposed(&mut self, trying: &Check, resisting: &Check) -> Result<bool, T::Pause> {
        Ok(self.check(trying)?.total > self.check(resisting)?.total)
    }

    #[inline(always)]
    pub fn roll(&mut self, dice: Dice, call: Call) -> Result<i32, T::Pause> {
        self.table.total(Scene::new(self.setup, self.state), dice, call)
    }

    /// One of `options`, counted from 0, by a die with that many sides.
    #[inline]
    pub fn pick(&mut self, options: u16, call: Call) -> Result<u16, T::Pause> {
        Ok(self.roll(Dice::new(1, options), call)? as u16 - 1)
    }

    /// True on `percent` or less on a d100.
    #[inline]
    pub fn chance(&mut self, percent: u8, call: Call) -> Result<bool, T::Pause> {
        let happens = self.roll(Dice::new(1, 100), call)? <= i32::from(percent);
        self.explain(Rule::NONE, || {
            format!("It takes {percent} or less: {}.", if happens { "yes" } else { "no" })
        });
        Ok(happens)
    }

    /// How many of `hands` roll `least` or more on a d20.
    #[inline]
    pub fn saves(&mut self, hands: u16, least: i32, call: Call) -> u16 {
        self.table.successes(Scene::new(self.setup, self.state), hands, least, call)
    }
}
