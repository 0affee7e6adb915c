//! What the log says of the events that every rule set shares.

use super::Told;
use super::fates::{fate, headline, news_of};
use crate::battle::{Berth, Commander, Event, Flight, OwnDice, Rule, Rules, Scene, ShipId, Status};
use crate::common::rule;
use crate::common::standing::Alarm;
use crate::view::{Cue, Tone};
use crate::words::count;

/// `scene` is as the event has left it. A rule set describes its own events.
pub fn describe<R: Rules>(scene: Scene<R>, event: Event<R::Event>, cited: Rule) -> Option<Told> {
    of_the_battle(scene, event)
        .or_else(|| of_her_place(scene, event, cited))
        .or_else(|| of_her_fate(scene, event, cited))
        .or_else(|| of_her_hands(scene, event, cited))
        .or_else(|| of_her_command(scene, event, cited))
}

fn of_the_battle<R: Rules>(scene: Scene<R>, event: Event<R::Event>) -> Option<Told> {
    Some(match event {
        Event::Decided(verdict) => Told::grave(None, format!("{}.", headline(scene, verdict))),
        Event::VerdictSetAside { playing_on: true } => Told::plain(None, "The GM plays on.".into()),
        Event::VerdictSetAside { .. } => Told::plain(None, "The battle is open again.".into()),
        Event::AftermathPlayed => Told::quiet(None, "The fires are out and the boats are in.".into()),
        Event::WindChanged(wind) => Told::plain(None, format!("There is now {wind}.")),
        _ => return None,
    })
}

fn of_her_place<R: Rules>(scene: Scene<R>, event: Event<R::Event>, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let by_the_gm = cited == rule::OVERRIDE;
    Some(match event {
        Event::Moved { ship, pose } if by_the_gm && !scene.setup.ground.is_map() => {
            Told::plain(ship, format!("The GM places {} at {:.0} on the line.", name(ship), pose.x))
        }
        Event::Moved { ship, pose } if by_the_gm => Told::plain(
            ship,
            format!(
                "The GM places {} at {:.0}, {:.0}, heading {}.",
                name(ship),
                pose.x,
                pose.y,
                pose.heading
            ),
        ),
        Event::AnchorChanged { ship, anchored: true } => {
            Told::plain(ship, format!("{} drops anchor.", name(ship)))
        }
        Event::AnchorChanged { ship, .. } => Told::plain(ship, format!("{} weighs anchor.", name(ship))),
        Event::Grounded { ship, aground: true } => Told::grave(ship, format!("{} is aground.", name(ship))),
        Event::Grounded { ship, .. } => Told::plain(ship, format!("{} floats off.", name(ship))),
        Event::ShoalFound { ship, shore } => {
            let shoal = scene.setup.shores[usize::from(shore)].called();
            Told::plain(ship, format!("{} finds {shoal} where the chart showed none.", name(ship)))
                .privately()
        }
        Event::Hindered { ship, hindrance: None } => {
            Told::plain(ship, format!("{} moves freely again.", name(ship)))
        }
        Event::Hindered { ship, hindrance: Some(hindrance) } if by_the_gm => {
            let effect = hindrance.feet.map_or("held fast".into(), |feet| format!("slowed by {feet} ft"));
            Told::plain(ship, format!("{} is {effect} for {}.", name(ship), count(hindrance.turns, "turn")))
        }
        Event::HiddenChanged { ship, hidden } => {
            Told::plain(ship, format!("The GM {} {}.", if hidden { "hides" } else { "reveals" }, name(ship)))
        }
        _ => return None,
    })
}

fn of_her_fate<R: Rules>(scene: Scene<R>, event: Event<R::Event>, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let by_the_gm = cited == rule::OVERRIDE;
    Some(match event {
        Event::StatusChanged { ship, .. } if cited == rule::REINFORCEMENTS => {
            Told::grave(ship, format!("{} joins the battle.", name(ship)))
        }
        Event::StatusChanged { ship, status: Status::Sunk } if scene.vessel(ship).is_monster() => {
            Told::grave(ship, format!("{} is {}.", name(ship), fate(scene, ship)))
        }
        Event::StatusChanged { ship, status } => {
            let ruling = if by_the_gm { "By the GM's word, " } else { "" };
            Told::grave(ship, format!("{ruling}{} {}.", name(ship), news_of(status)))
        }
        Event::BeganSinking { ship, under_at } => Told::grave(ship, format!("{} is sinking.", name(ship)))
            .with_figures(format!("She will be under at the end of round {under_at}.")),
        Event::FlightChanged { ship, flight } if cited == rule::ESCAPE => {
            Told::plain(ship, format!("{} {}.", name(ship), news_of_flight(flight)))
        }
        Event::Taken { ship, by } => {
            Told::grave(ship, format!("{} is taken by {}.", name(ship), scene.side_name(by)))
        }
        _ => return None,
    })
}

fn of_her_hands<R: Rules>(scene: Scene<R>, event: Event<R::Event>, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let by_the_gm = cited == rule::OVERRIDE;
    Some(match event {
        Event::HandsMoved { ship, from, to, count } => hands_moved(scene, ship, (from, to), count, cited)?,
        Event::SmallArmsFired { ship, target, groups, hits } => {
            let toll =
                if hits == 0 { "hits nobody".into() } else { format!("takes out {}", count(hits, "hand")) };
            Told::summary(ship, format!("{} sweeps {} with small arms and {toll}.", name(ship), name(target)))
                .cued(Cue::Volley { from: ship, to: target, shots: groups, hits, fiery: false })
        }
        Event::GrapnelsTried { ship, other, succeeded } => {
            let (tone, verb) = match (scene.ship(ship).grappled.contains(other), succeeded) {
                (false, true) => (Tone::Grave, "grapples"),
                (false, false) => (Tone::Plain, "fails to grapple"),
                (true, true) => (Tone::Plain, "breaks free of"),
                (true, false) => (Tone::Plain, "fails to break free of"),
            };
            Told::plain(ship, format!("{} {verb} {}.", name(ship), name(other))).toned(tone)
        }
        Event::GrappleChanged { ship, other, held } if by_the_gm => {
            let news = if held { "are lashed together" } else { "are no longer grappled" };
            Told::plain(ship, format!("{} and {} {news}.", name(ship), name(other)))
        }
        Event::PartyChanged { ship, party: Some(party) } if cited == rule::MASS_COMBAT => {
            let (first, role) =
                if party.strikes_first? { (ship, "boarders") } else { (party.host, "defenders") };
            Told::quiet(ship, format!("{}'s {role} strike first.", name(first)))
        }
        Event::BlowsExchanged { host, boarders_lost, defenders_lost } => Told::summary(
            host,
            format!(
                "On {}'s deck the boarders lose {} and the defenders {defenders_lost}.",
                name(host),
                count(boarders_lost, "hand")
            ),
        )
        .cued(Cue::Impact { ship: host }),
        _ => return None,
    })
}

fn of_her_command<R: Rules>(scene: Scene<R>, event: Event<R::Event>, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let by_the_gm = cited == rule::OVERRIDE;
    Some(match event {
        Event::StandingChanged { ship, standing: None } if by_the_gm => {
            Told::plain(ship, format!("{}'s standing orders are belayed.", name(ship))).privately()
        }
        Event::CaptainCalled { ship, alarm } => {
            Told::plain(ship, format!("{} needs orders: {}.", name(ship), cause_of(alarm))).privately()
        }
        Event::CommanderChanged { ship, commander } => {
            let who = if commander == Commander::Person {
                "A person".into()
            } else {
                format!("The {commander} bot")
            };
            Told::plain(ship, format!("{who} now commands {}.", name(ship))).privately()
        }
        Event::OwnDiceChanged { ship, own_dice } => {
            let rolls = match own_dice {
                OwnDice::None => "The table rolls all the dice",
                OwnDice::Heroes => "Heroes type their own dice",
                OwnDice::All => "All dice are typed",
            };
            Told::quiet(ship, format!("{rolls} for {}.", name(ship))).privately()
        }
        _ => return None,
    })
}

fn hands_moved<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    berths: (Berth, Berth),
    number: u16,
    cited: Rule,
) -> Option<Told> {
    let (name, hands) = (scene.name(ship), count(number, "hand"));
    Some(match berths {
        (Berth::Swimming, Berth::Lost) => Told::grave(ship, format!("The sea takes {hands} from {name}.")),
        (_, Berth::Lost) => Told::part(format!("{name} loses {hands}.")),
        (_, Berth::Boarding) => {
            let host = scene.name(scene.ship(ship).party?.host);
            Told::grave(ship, format!("{name} sends {hands} to board {host}."))
        }
        (_, Berth::Aboard) if cited == rule::BOSUNS_CHOICES => return None,
        (_, Berth::Aboard) => Told::plain(ship, format!("{name} gets {hands} back aboard.")),
        (_, Berth::PrizeCrew) => Told::plain(ship, format!("{name} leaves {hands} to work the prize.")),
        (_, Berth::Swimming) => Told::plain(ship, format!("{name} has {hands} thrown into the water.")),
        (_, Berth::Boats) => Told::plain(ship, format!("{name} gets {hands} away in the boats.")),
        (_, Berth::PickedUp) => Told::plain(ship, format!("Friends pick up {hands} from {name}.")),
        (_, Berth::Prisoner) if cited == rule::BOARDING => {
            Told::grave(ship, format!("{name}'s boarders give up, with {hands} left."))
        }
        (Berth::Aboard, Berth::Prisoner) => {
            Told::plain(ship, format!("The enemy takes {hands} prisoner aboard {name}."))
        }
        (_, Berth::Prisoner) => Told::plain(ship, format!("The enemy picks up {hands} from {name}.")),
    })
}

fn news_of_flight(flight: Flight) -> String {
    match flight {
        Flight::No => "turns to fight".into(),
        Flight::Declared { won: 0, lost: 0 } => "runs for it".into(),
        Flight::Declared { won, lost } => {
            format!("has outsailed her pursuer {} and been outsailed {}", times(won), times(lost))
        }
        Flight::BroughtToAction => "is brought to action".into(),
    }
}

const fn times(number: u8) -> &'static str {
    match number {
        0 => "never",
        1 => "once",
        _ => "twice",
    }
}

const fn cause_of(alarm: Alarm) -> &'static str {
    match alarm {
        Alarm::RunOut => "her standing orders have run out",
        Alarm::Hit => "she has been hit",
        Alarm::Sinking => "she is sinking",
        Alarm::Grappled => "she is grappled",
        Alarm::EnemyClose => "an enemy is close aboard",
        Alarm::Afire => "she is on fire",
        Alarm::Leaking => "she is leaking",
        Alarm::ShotReady => "she has a shot",
        Alarm::HullAhead => "there is something in her way",
    }
}
