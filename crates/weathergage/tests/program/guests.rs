//! Those who come to the table by a link of the GM's.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::harness::{Server, answer};

#[derive(Clone)]
pub struct Guest {
    pub agent: ureq::Agent,
    pub origin: String,
    pub token: String,
}

/// Does what the GM's Invite button does, and gives one who has scanned the code.
pub fn invite(server: &Server, battle: &str) -> Guest {
    let id: u32 = battle.rsplit('/').next().unwrap().parse().unwrap();
    server.post("/api/party", &json!({ "kind": "gather", "battle": id }));
    server.post("/api/party", &json!({ "kind": "invite" }));
    Guest::by_link(server, "join")
}

impl Guest {
    pub fn television(server: &Server) -> Self {
        Self::by_link(server, "television")
    }

    fn by_link(server: &Server, kind: &str) -> Self {
        let party = server.get("/api/party").1;
        let token = party["links"][0][kind].as_str().unwrap().split(['=', '#']).nth(1).unwrap().to_owned();
        Self { agent: server.agent.clone(), origin: server.origin.clone(), token }
    }

    pub fn join(&self, name: &str) -> Self {
        let token = self.post("/api/join", &json!({ "name": name })).1["token"].as_str().unwrap().to_owned();
        Self { token, ..self.clone() }
    }

    pub fn sit(&self, station: &str, dice: &str) -> (u16, Value) {
        self.post(
            "/api/lobby",
            &json!({ "side": "Party", "ship": "Gull", "station": station, "bonus": 4, "dice": dice }),
        )
    }

    /// Aboard Gull.
    pub fn seated(self, station: &str) -> Self {
        assert_eq!(self.sit(station, "none").0, 200);
        self
    }

    pub fn get(&self, route: &str) -> (u16, Value) {
        answer(self.agent.get(self.url(route)).query("token", &self.token).call())
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        answer(self.agent.post(self.url(route)).query("token", &self.token).send_json(body))
    }

    /// The revisions in a battle's event stream.
    pub fn follow(&self, battle: &str) -> impl Iterator<Item = u64> + use<> {
        let response =
            self.agent.get(self.url(&format!("{battle}/changes"))).query("token", &self.token).call();
        let lines = BufReader::new(response.unwrap().into_body().into_reader()).lines().map_while(Result::ok);
        lines.filter_map(|line| line.strip_prefix("data: ")?.parse().ok())
    }

    fn url(&self, route: &str) -> String {
        format!("{}{route}", self.origin)
    }
}
