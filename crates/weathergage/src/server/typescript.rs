//! Keeps the page's `protocol.ts` the same as the types that the server sends and takes.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};
use weathergage_engine::referee::Request;
use weathergage_engine::reference::Entry;
use weathergage_engine::view::{Preview, Replayed};

use super::lobby::{Joined, Joining, Lobby};
use super::party::{PartyOrder, PartyView};
use super::protocol::{Draft, Harbor, PreviewRequest, Source, Started, Update};
use super::{ApiError, shipyard};
use crate::courses::Course;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol.ts");
const UPDATE: &str = "UPDATE_PROTOCOL=1 cargo test -p weathergage protocol";

/// Collects the declaration of each type that it visits, and of all that those refer to.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path; numbers, strings and arrays need no declaration.
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_protocol_file_matches_the_servers_types() {
    let mut declarations =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    declarations.visit::<Harbor>();
    declarations.visit::<weathergage_engine::view::RulesGuide>();
    declarations.visit::<Entry>();
    declarations.visit::<Source>();
    declarations.visit::<Draft>();
    declarations.visit::<Started>();
    declarations.visit::<Request>();
    declarations.visit::<Replayed>();
    declarations.visit::<Update>();
    declarations.visit::<PreviewRequest>();
    declarations.visit::<Preview>();
    declarations.visit::<Course>();
    declarations.visit::<Joining>();
    declarations.visit::<Joined>();
    declarations.visit::<Lobby>();
    declarations.visit::<super::papers::Papers>();
    declarations.visit::<weathergage_engine::scenario::HouseSet>();
    declarations.visit::<PartyOrder>();
    declarations.visit::<PartyView>();
    declarations.visit::<super::odds::LiveOdds>();
    declarations.visit::<weathergage_tactics::advice::Advice>();
    declarations.visit::<weathergage_tactics::balance::Balance>();
    declarations.visit::<weathergage_tactics::fortunes::Fortunes>();
    declarations.visit::<weathergage_campaign::Found<shipyard::DesignCard>>();
    declarations.visit::<shipyard::Appraised>();
    declarations.visit::<shipyard::ShipyardChange>();
    declarations.visit::<shipyard::ImportPreview>();
    declarations.visit::<ApiError>();
    declarations.visit::<super::fleet::Quay>();
    declarations.visit::<super::shelf::Choose>();
    declarations.visit::<super::shelf::Opened>();
    declarations.visit::<weathergage_campaign::CampaignCard>();
    declarations.visit::<weathergage_campaign::FleetAnswer>();
    declarations.visit::<weathergage_campaign::Reckoning>();
    declarations.visit::<weathergage_engine::fleet::Quote>();
    let types: Vec<String> = declarations.by_name.into_values().collect();
    let text = format!("// Generated from the Rust types by `{UPDATE}`.\n\n{}", types.join("\n"));
    let expected: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(FILE, &expected).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == expected, "{FILE} is stale. Run `{UPDATE}`.");
}
