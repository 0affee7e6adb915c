use weathergage_dice::Dice;

use super::{Call, Check, Event, Rule, Rules, Scene};
use crate::story::Told;

/// Supplies a battle's dice and hears what comes of them. The rules are written once against this,
/// and run unchanged at the live table, in previews, in tests and in the simulator.
pub trait Table<R: Rules> {
    /// A roll that waits for a person. `Infallible` where nobody is asked.
    type Pause;

    /// The face that counts, after any advantage or disadvantage.
    fn d20(&mut self, scene: Scene<R>, check: &Check) -> Result<i32, Self::Pause>;

    fn total(&mut self, scene: Scene<R>, dice: Dice, call: Call) -> Result<i32, Self::Pause>;

    /// How many of `tries` d20s show `least` or more. Nobody is asked to roll for a whole crew.
    fn successes(&mut self, scene: Scene<R>, tries: u16, least: i32, call: Call) -> u16;

    /// Called once the event has been applied.
    #[inline]
    fn hear(&mut self, _scene: Scene<R>, _event: Event<R::Event>, _rule: Rule) {}

    /// Words that no event carries. Only a table that keeps a log asks for them.
    #[inline]
    fn tell(&mut self, _scene: Scene<R>, _rule: Rule, _words: impl Fn(Scene<R>) -> Told) {}
}
