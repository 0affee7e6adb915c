//! What parses, what it means, and how the rest is refused.

use weathergage_dice::{Dice, Expr, Rng, TooLarge};

fn expr(text: &str) -> Expr {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn case_spacing_and_unicode_signs_do_not_matter() {
    for (text, standard) in [
        (" 4 D 6  KH 3+2 ", "4d6kh3 + 2"),
        ("1d%", "d100"),
        ("2d20kl", "2d20kl1"),
        ("2d6\u{a0}×\u{a0}3 − 1", "2d6 * 3 - 1"),
        ("((2d6+1))÷2", "(2d6 + 1) / 2"),
        ("+2*-d4", "2 * -d4"),
    ] {
        assert_eq!(expr(text).to_string(), standard);
    }
}

#[test]
fn arithmetic_goes_left_to_right_and_division_rounds_down() {
    for (text, value) in
        [("2+3*4", 14), ("10-3-2", 5), ("7/2*2", 6), ("-7/2", -4), ("7/-2", -4), ("-7/-2", 3), ("0d6", 0)]
    {
        assert_eq!(expr(text).roll(&mut Rng::new(0)).total, value, "{text}");
    }
}

#[test]
fn a_roll_shows_each_face_and_which_were_kept() {
    for seed in 0..50 {
        let rolled = expr("4d6dl1 - 2d20kl1").roll(&mut Rng::new(seed));
        let [ability, worse] = &rolled.groups[..] else { panic!("two groups were rolled") };
        let values = |kept| ability.faces.iter().filter(move |face| face.kept == kept).map(|face| face.value);
        assert_eq!(
            (ability.notation.as_str(), values(true).count(), values(false).count()),
            ("4d6dl1", 3, 1)
        );
        assert!(values(false).max() <= values(true).min());
        assert_eq!(ability.total, i32::from(values(true).sum::<u16>()));
        assert_eq!(worse.total, i32::from(worse.faces[0].value.min(worse.faces[1].value)));
        assert_eq!(rolled.total, ability.total - worse.total);
    }
}

#[test]
fn plain_dice_and_a_bonus_are_recognized() {
    let d6s = |count, bonus| Some((Dice::new(count, 6), bonus));
    for (text, plain) in
        [("8d6", d6s(8, 0)), ("3d6+2", d6s(3, 2)), ("2+d6-5", d6s(1, -3)), ("28", Some((Dice::NONE, 28)))]
    {
        assert_eq!(expr(text).as_plain(), plain, "{text}");
    }
    for text in ["4d6kh3", "d6+d8", "2*d6", "8d6/2", "5-d6"] {
        assert_eq!(expr(text).as_plain(), None, "{text}");
    }
}

#[test]
fn a_refusal_points_at_the_fault_and_suggests_a_spelling() {
    let (deep, long) = (format!("{}1{}", "(".repeat(17), ")".repeat(17)), format!("{}é", "1+".repeat(128)));
    for (text, fault, advice) in [
        ("4d6k3", "k", "`4d6kh3`"),
        ("d%k", "k", "`d%kh1`"),
        ("4d6d1", "d", "`4d6dl1`"),
        ("2d6 x 10", "x", "`2d6*10`"),
        ("2d6r1", "r", "reroll yourself"),
        ("5d10>=8", ">", "roll `5d10`"),
        ("3d6!", "!", "exploding"),
        ("(2)d6", "d", "plain number"),
        ("4d6kh3kl1", "k", "one `kh`"),
        ("2(d6)", "(", "operator is missing"),
        ("d6*1.5", ".", "whole"),
        ("d6 − é", "é", "expected dice or a number"),
        ("d6\u{1b}[2J", "\u{1b}", "`\\u{1b}` is not"),
        ("", "", "expected dice or a number"),
        ("(d6", "", "never closed"),
        ("d6)", ")", "closes nothing"),
        ("4dF", "F", "number of sides"),
        ("d0", "0", "from 1 to 10000 sides"),
        ("2d6kh3", "kh3", "too few dice"),
        ("2d6dl2 ", "dl2", "no dice"),
        ("999999d999999", "999999", "at most 1000"),
        ("600d6+401d4", "401", "at most 1000"),
        ("99999999999", "99999999999", "too large"),
        ("1 + d10000*d10000*22", "d10000*d10000*22", "beyond"),
        ("(-2147483647-1)/-1", "(-2147483647-1)/-1", "beyond"),
        ("d6/0", "d6/0", "divides by zero"),
        ("d6/(d4-1)", "d6/(d4-1)", "from 0 to 3"),
        ("999d1000/d6", "999d1000/d6", "too many outcomes"),
        (&deep, "1", "16 deep"),
        (&long, "é", "256 characters"),
    ] {
        let error = text.parse::<Expr>().unwrap_err();
        assert_eq!(&text[error.span.clone()], fault, "{text}");
        assert!(error.with_help().contains(advice), "{text}: {}", error.with_help());
    }
}

#[test]
fn a_roll_too_large_to_list_still_has_its_range_and_mean() {
    for (text, min, max, mean) in [
        ("1000d10000", 1_000, 10_000_000, 5_000_500.0),
        ("1000d1000/2", 500, 500_000, 250_249.75),
        ("d10000*d10000", 1, 100_000_000, 5_000.5 * 5_000.5),
        ("500d100kh100 + 500d100dh100", 500, 50_000, 25_250.0),
    ] {
        let expr = expr(text);
        assert_eq!((expr.min(), expr.max(), expr.distribution()), (min, max, Err(TooLarge)), "{text}");
        assert!((expr.mean() - mean).abs() < 1e-6, "{text}: {}", expr.mean());
    }
}

#[test]
fn the_far_tails_of_large_rolls_are_precise() {
    let close = |got: f64, want: f64| (got / want - 1.0).abs() < 1e-10;
    let hundred = expr("100d6").distribution().unwrap();
    assert!(close(hundred.at_least(100), 1.0) && close(hundred.at_least(599), 101.0 * 6f64.powi(-100)));

    let best = expr("20d20kh10");
    let listed = best.distribution().unwrap();
    let (least, chance) = listed.iter().next().unwrap();
    assert!(least == 10 && close(chance, 20f64.powi(-20)));
    assert!(close(listed.at_least(10), 1.0) && close(listed.mean(), best.mean()));
}
