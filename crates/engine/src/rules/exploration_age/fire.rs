//! Catching fire, burning, spreading and putting it out.

use weathergage_dice::Dice;

use super::deck::{Deck, Squares};
use super::{Event, Play, Scene, Table, damage, rule};
use crate::battle::{Berth, Call, Refusal, Rule, ShipId};
use crate::common::hands;
use crate::common::harm::Harm;
use crate::view::DeckSquare;

pub const CATCH_PERCENT: u8 = 20;
const SPREAD_PERCENT: u8 = 50;
/// Steps aft and to starboard, for a d8 that goes clockwise from the bow.
const DIRECTIONS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

fn deck<T: Table>(play: &Play<T>, ship: ShipId) -> Deck {
    Deck::of(play.vessel(ship).size)
}

fn can_catch<T: Table>(play: &mut Play<T>, ship: ShipId) -> bool {
    if play.vessel(ship).is_monster() {
        return false;
    }
    let painted = play.design(ship).painted;
    if painted {
        play.explain(rule::PAINT, || "A painted ship does not catch fire.".to_owned());
    }
    !painted && play.ship(ship).status.is_present()
}

fn catches<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
    play.chance(CATCH_PERCENT, Call::crew(ship, "whether she catches fire"))
}

/// Returns 1 if the square has changed, and otherwise 0.
fn set<T: Table>(play: &mut Play<T>, ship: ShipId, square: DeckSquare, burning: bool, cited: Rule) -> u16 {
    let changes = play.own(ship).fires.contains(square) != burning;
    if changes {
        play.emit_own(Event::SquareChanged { ship, square, burning }, cited);
    }
    changes.into()
}

/// Fire shot strikes one square at random.
#[inline(never)]
pub fn kindle_a_square<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    if can_catch(play, ship) && catches(play, ship)? {
        let deck = deck(play, ship);
        let square = deck.square(play.pick(deck.area(), Call::crew(ship, "the square struck"))?);
        let squares = set(play, ship, square, true, rule::FIRE_SHOT);
        play.emit_own(Event::CaughtFire { ship, squares }, rule::CATCHING_FIRE);
    }
    Ok(())
}

/// The squares under an effect's area; for a single target, the one of `among` nearest its mark.
fn struck(deck: Deck, harm: &Harm, among: impl Iterator<Item = DeckSquare>) -> Vec<DeckSquare> {
    let from_mark = |square: &DeckSquare| (deck.center(*square) - harm.center()).length();
    match harm.area {
        0 => among.min_by(|a, b| from_mark(a).total_cmp(&from_mark(b))).into_iter().collect(),
        _ => among.filter(|&square| harm.covers(deck.center(square))).collect(),
    }
}

pub fn kindle_area<T: Table>(play: &mut Play<T>, harm: &Harm) -> Result<(), T::Pause> {
    let (ship, by_square) = (harm.ship, play.setup.own_house.ignite_by_square);
    if !can_catch(play, ship) || !by_square && !catches(play, ship)? {
        return Ok(());
    }
    let (deck, mut squares) = (deck(play, ship), 0);
    for square in struck(deck, harm, deck.squares()) {
        if !by_square || catches(play, ship)? {
            squares += set(play, ship, square, true, rule::CATCHING_FIRE);
        }
    }
    play.emit_own(Event::CaughtFire { ship, squares }, rule::CATCHING_FIRE);
    Ok(())
}

pub fn quench_area<T: Table>(play: &mut Play<T>, harm: &Harm) {
    let ship = harm.ship;
    let burning = struck(deck(play, ship), harm, play.own(ship).fires.iter());
    let squares = burning.into_iter().map(|square| set(play, ship, square, false, rule::FIREFIGHTING)).sum();
    play.emit_own(Event::Quenched { ship, squares }, rule::FIREFIGHTING);
}

/// At the top of the round.
#[inline]
pub fn burn<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let is_alight = play.own(ship).fires.count() > 0 && play.ship(ship).status.is_present();
    if is_alight { burn_and_spread(play, ship) } else { Ok(()) }
}

fn burn_and_spread<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let fires = play.own(ship).fires;
    let rolled = play.roll(Dice::new(fires.count(), 6), Call::crew(ship, "damage from the fire"))?;
    let damage = damage::from_burning(play, ship, rolled)?;
    let mut spread = 0;
    for blaze in fires.clusters() {
        if play.ship(ship).status.is_present()
            && play.chance(SPREAD_PERCENT, Call::crew(ship, "whether a blaze spreads"))?
        {
            spread += creep(play, ship, blaze)?;
        }
    }
    play.emit_own(Event::Burned { ship, damage, spread }, rule::BURNING);
    Ok(())
}

/// `exploration-age.blazes`: it spreads from its square that lies farthest that way. Returns 1 if that
/// lights another.
fn creep<T: Table>(play: &mut Play<T>, ship: ShipId, blaze: Squares) -> Result<u16, T::Pause> {
    let call = Call::crew(ship, "which way it spreads, clockwise from the bow");
    let (aft, starboard) = DIRECTIONS[usize::from(play.pick(8, call)?)];
    let lead = |square: &DeckSquare| {
        i16::from(square.along) * i16::from(aft) + i16::from(square.across) * i16::from(starboard)
    };
    let front = blaze.iter().max_by_key(lead);
    let Some(square) = front.and_then(|front| deck(play, ship).step(front, (aft, starboard))) else {
        play.explain(rule::BLAZES, || "That is over the side.".to_owned());
        return Ok(0);
    };
    Ok(set(play, ship, square, true, rule::BLAZES))
}

pub fn check_douse(scene: Scene, ship: ShipId, count: Option<u16>) -> Result<(), Refusal> {
    let burning = scene.own(ship).fires.count();
    scene.require(burning > 0, rule::FIREFIGHTING, || format!("{} is not on fire.", scene.name(ship)))?;
    hands::check_spare(scene, ship, count.unwrap_or(1).min(burning))
}

pub fn douse<T: Table>(play: &mut Play<T>, ship: ShipId, count: Option<u16>) {
    let squares = put_out(play, ship, count.unwrap_or(play.scene().spare_hands(ship)));
    hands::employ(play, ship, squares);
}

/// One hand puts out one square. They take the smallest blaze first, which leaves fewest to spread.
pub fn put_out<T: Table>(play: &mut Play<T>, ship: ShipId, hands: u16) -> u16 {
    let mut squares = 0;
    while squares < hands
        && let Some(blaze) = play.own(ship).fires.clusters().min_by_key(|blaze| blaze.count())
    {
        for square in blaze.iter().take(usize::from(hands - squares)) {
            squares += set(play, ship, square, false, rule::FIREFIGHTING);
        }
    }
    play.emit_own(Event::Quenched { ship, squares }, rule::FIREFIGHTING);
    squares
}

/// One round of the aftermath. True while she is afloat and still alight.
pub fn fight_with_all_hands<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
    let state = play.ship(ship);
    if state.status.is_wrecked() || state.own.fires.count() == 0 {
        return Ok(false);
    }
    let mut hands = state.muster[Berth::Aboard].saturating_add(play.vessel(ship).heroes.len() as u16);
    if state.captor.is_some() {
        hands = hands.max(1);
    }
    put_out(play, ship, hands);
    burn(play, ship)?;
    Ok(true)
}
