use super::{FAIR, HOLDS, Sea, ahead, duel_with, place};

/// Shark lies across Gull's bow, 10 ft ahead, and takes the blow in section 4, then 10.
fn bearing_down(gull: &str, length: u16, shark: &str) -> Sea {
    duel_with(FAIR, gull, &format!("at = [-5, {}]\nheading = 'W'\n{shark}", length / 2 + 20))
}

#[test]
fn a_ram_of_3d6_does_3d6_at_10_ft_6d6_at_20_and_9d6_at_30() {
    for (speed, dice) in [(10, "3d6"), (20, "6d6"), (25, "6d6"), (30, "9d6")] {
        let mut sea = bearing_down(&format!("class = 'pinnace'\nspeed = {speed}"), 30, "anchored = true");
        sea.order(ahead(speed), &[10]);
        assert_eq!(sea.asked(), [format!("damage from ramming {dice}")]);
    }
}

#[test]
fn a_moving_ship_may_dodge_and_then_the_two_only_foul_and_stop() {
    let mut sea = bearing_down("", 60, "");
    sea.order(ahead(30), &[10, 10]);
    assert_eq!(sea.asked(), ["to ram d20+8", "to dodge d20+8"]);
    assert_eq!((sea.own(1).hull.lost, sea.own(0).way.speed, sea.own(1).way.speed), (0, 0, 0));
    assert_eq!(place(&sea, 0).1, 10.0);
}

#[test]
fn the_rammers_bow_takes_half_or_a_quarter_with_a_ram() {
    for (keys, bow) in [("", 80 - 25), ("ram_mounted = true", 80 - 10)] {
        let mut sea = bearing_down(keys, 60, "");
        sea.order(ahead(30), &[11, 10, 60]);
        assert_eq!((sea.hp(1, 4), sea.hp(0, 1)), (80 - 55, bow));
    }
}

#[test]
fn what_is_left_after_destroying_a_section_goes_on_inward() {
    let mut sea = bearing_down("", 60, "anchored = true");
    sea.set_section(1, 4, 30, false);
    sea.order(ahead(30), &[60, HOLDS]);
    assert_eq!([4, 10, 5].map(|section| sea.hp(1, section)), [0, 80 - 40 - 25, 40]);
}
