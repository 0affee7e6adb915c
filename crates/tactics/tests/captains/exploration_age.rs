use weathergage_engine::scenario::BUILT_IN;

use crate::assert_battles_cite;

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    let ours =
        BUILT_IN.iter().map(|scenario| scenario.text).filter(|text| text.contains("\"exploration-age\""));
    assert_battles_cite(
        &ours.collect::<Vec<_>>(),
        &[
            "exploration-age.move",
            "exploration-age.ram",
            "common.boarding",
            "exploration-age.catching-fire",
            "exploration-age.firefighting",
            "common.escape",
            "common.strike",
        ],
    );
}
