//! A battle with players aboard Gull, played through what their phones have.

use serde_json::{Value, json};
use weathergage_engine::battle::{OwnDice, Refusal, Station};
use weathergage_engine::referee::{Command, Request, RollAnswer, Seat, Seated};
use weathergage_engine::sea::Ground;
use weathergage_engine::view::{BattleView, ClassCard, RollPrompt, Viewer};
use weathergage_engine::{AnyBattle, RuleSet};

pub const ALL: [Station; 5] =
    [Station::Captain, Station::Gunner, Station::Bosun, Station::Lookout, Station::Boarder];

/// One rule set on one kind of ground.
pub struct Waters {
    top: Value,
    pub ground: Ground,
    pub class: ClassCard,
}

pub fn each(mut test: impl FnMut(&Waters)) {
    for guide in RuleSet::ALL.iter().map(|rules| rules.guide()) {
        let mut grounds = guide.grounds.clone();
        grounds.dedup_by(|a, b| a.ground == b.ground);
        for choice in &grounds {
            let mut top = json!({ "rules": guide.rules.id });
            if let Some((key, value)) = &choice.when {
                top[key] = value.clone();
            }
            println!("Under {top}");
            let armed: Vec<_> = guide.classes.iter().filter(|class| !class.armament.is_empty()).collect();
            let is_stout =
                |class: &&&ClassCard| !class.look.masts.is_empty() && (80..=130).contains(&class.look.length);
            let class = *armed.iter().find(is_stout).unwrap_or(&armed[armed.len() / 2]);
            test(&Waters { top, ground: choice.ground.clone(), class: class.clone() });
        }
    }
}

impl Waters {
    /// The same, with more keys at the top of the scenario.
    pub fn and(&self, keys: Value) -> Self {
        Self { top: with(self.top.clone(), keys), ground: self.ground.clone(), class: self.class.clone() }
    }

    /// A class of monster that dives.
    pub fn diver(&self) -> &'static str {
        if self.top["rules"] == "dino-pirates" { "mosasaur" } else { "sea-serpent" }
    }

    /// She heads north, with the wind astern. `skill` settles the order of play, whatever the dice.
    pub fn ship(&self, name: &str, side: &str, east: i32, skill: i32) -> Value {
        let at =
            if self.ground.is_map() { json!([east, 0]) } else { json!(east / i32::from(self.ground.unit())) };
        json!({
            "name": name, "side": side, "class": self.class.id, "at": at, "heading": "N",
            "initiative": skill, "seamanship": skill,
        })
    }

    pub fn gull(&self) -> Value {
        self.ship("Gull", "Party", 0, 45)
    }

    /// An unarmed hulk at anchor, under Gull's guns.
    pub fn shark(&self) -> Value {
        with(self.ship("Shark", "Pirates", 140, 0), json!({ "bot": "stand", "weapons": [] }))
    }

    /// With [`OwnDice::All`], the GM types the last ship's rolls too.
    pub fn seat(&self, ships: &[Value], stations: &[Station], dice: OwnDice) -> Crew {
        let scenario = with(
            self.top.clone(),
            json!({ "wind": { "from": "S", "strength": "moderate" }, "ships": ships }),
        );
        let mut battle = AnyBattle::from_scenario(&toml::to_string(&scenario).unwrap(), 1).unwrap();
        let seated = |&station: &Station| Seated {
            player: format!("The {station}"),
            seat: Seat { dice, ..seat(station) },
        };
        battle.seat(stations.iter().map(seated).collect());
        let mut crew = Crew { battle, stations: stations.to_vec(), requests: 0 };
        if dice == OwnDice::All {
            crew.gm(Command::Gm { order: json!({ "do": "dice", "ship": ships.len() - 1, "rolls": "all" }) })
                .unwrap();
        }
        weathergage_tactics::begin(&mut crew.battle);
        crew
    }
}

pub fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

pub fn seat(station: Station) -> Seat {
    Seat { side: "Party".into(), ship: "Gull".into(), station, bonus: 4, dice: OwnDice::None }
}

pub struct Crew {
    pub battle: AnyBattle,
    pub stations: Vec<Station>,
    requests: u32,
}

impl Crew {
    pub fn view(&self, station: Station) -> BattleView {
        self.battle.view_from(&seat(station)).unwrap()
    }

    pub fn gm_view(&self) -> BattleView {
        self.battle.view(Viewer::Gm)
    }

    fn request(&mut self, command: Command) -> Request {
        self.requests += 1;
        Request { id: self.requests.to_string(), command }
    }

    pub fn send(&mut self, station: Station, command: Command) -> Result<(), Refusal> {
        let request = self.request(command);
        weathergage_tactics::submit_from(&mut self.battle, &seat(station), &request)
    }

    pub fn order(&mut self, station: Station, order: Value) -> Result<(), Refusal> {
        let decision = self.view(station).decisions[0].id;
        self.send(station, Command::Order { decision, order })
    }

    pub fn gm(&mut self, command: Command) -> Result<(), Refusal> {
        let request = self.request(command);
        weathergage_tactics::submit(&mut self.battle, &request)
    }

    pub fn is_before_round(&self, round: u32) -> bool {
        self.battle.round() < round && self.battle.outcome().is_none()
    }

    pub fn awaited(&self) -> Vec<Station> {
        self.battle
            .view(self.battle.onlooker())
            .seats
            .iter()
            .filter(|seat| seat.awaited)
            .map(|seat| seat.station)
            .collect()
    }

    /// The first who is awaited rolls, fires or is done. False once nobody can go on.
    pub fn play_one(&mut self) -> bool {
        let Some(&station) = self.awaited().first() else {
            let roll = self.gm_view().roll;
            return roll.is_some_and(|roll| self.gm(middling(&roll)).is_ok());
        };
        let view = self.view(station);
        let result = match (&view.roll, view.decisions.first()) {
            (Some(roll), _) => self.send(station, middling(roll)),
            (_, decision) => {
                let shot = decision.expect("whoever is awaited has a decision").offers.shots.first();
                self.order(station, shot.map_or(json!({ "do": "end" }), |shot| shot.order.clone()))
            }
        };
        assert_eq!(result, Ok(()));
        true
    }

    /// Everyone is done with each decision, until one gives the gunner a shot.
    pub fn until_a_shot(&mut self) -> Value {
        for _ in 0..100 {
            let view = self.view(Station::Gunner);
            if let Some(shot) = view.decisions.first().and_then(|decision| decision.offers.shots.first()) {
                return shot.order.clone();
            }
            self.play_one();
        }
        panic!("Gull never has a shot");
    }

    pub fn log(&self, viewer: Viewer) -> String {
        let lines = self.battle.log(viewer, None).steps.into_iter().flat_map(|step| step.lines);
        lines.map(|line| line.text + "\n").collect()
    }
}

/// A fair d20, which differs by who rolls so that ties end; otherwise the least, so that a battle lasts.
pub fn middling(roll: &RollPrompt) -> Command {
    let value = if (roll.min, roll.max) == (1, 20) { 12 + roll.who.len() as i32 % 5 } else { roll.min };
    Command::Roll { roll: roll.id, answer: RollAnswer::Typed { values: vec![value; roll.entries.into()] } }
}
