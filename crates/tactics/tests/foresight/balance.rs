use weathergage_tactics::Stop;
use weathergage_tactics::balance::{Balance, BalanceError, balance};
use weathergage_tactics::odds::{self, Trial};

use crate::battle;

/// Southland's battles are the shortest.
const DUEL: &str = r#"rules = "southland"
ships = [
  { name = "Gull", side = "Party", class = "sailing-ship", at = 0 },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = 2 },
]"#;

fn balanced(scenario: &str, side: Option<&str>, target: f64) -> Result<Balance, BalanceError> {
    balance((scenario, &Default::default()), side, target, 1, &|_| {}, &Stop::default())
}

#[test]
fn each_proposal_hits_the_target_on_fresh_seeds_and_leaves_the_side_alone() {
    let found = balanced(DUEL, Some("pirates"), 0.7).unwrap();
    assert!(found.on_target && found.proposals.len() > 1, "{found:?}");
    let given: serde_json::Value = toml::from_str(DUEL).unwrap();
    for proposal in found.proposals {
        let trial = Trial { battles: 5000, seed: 999, threads: None };
        let report = odds::run(&battle(&proposal.scenario, 0), trial, &|_| {}).unwrap();
        assert!((report.sides[1].estimate.chance - 0.7).abs() <= 0.03, "{proposal:?} gave {report:?}");
        assert_eq!(proposal.scenario["ships"][1], given["ships"][1]);
    }
}

#[test]
fn a_target_out_of_reach_gets_the_nearest_and_no_pretence() {
    let hopeless = DUEL.replace("at = 0", "at = 0, weapons = [], mph = 0, crew = 1");
    let found = balanced(&format!("round_limit = 1\n{hopeless}"), None, 0.9).unwrap();
    assert!(!found.on_target && found.summary.starts_with("No change"), "{found:?}");
    assert!(matches!(&found.proposals[..], [nearest] if nearest.odds.chance < 0.87));
}

#[test]
fn absurd_requests_are_refused() {
    for target in [0.0, 1.0, 70.0, f64::NAN] {
        assert!(matches!(balanced(DUEL, None, target), Err(BalanceError::Target)));
    }
    assert!(balanced(DUEL, Some("Pirats"), 0.5).unwrap_err().to_string().contains("`Pirates`"));
}
