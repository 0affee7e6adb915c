//! The orders that concern one ship.

use strum::VariantArray;

use super::{MOST_GP, price, text, unless};
use crate::battle::Station;
use crate::common::rule::{HEROES, OVERRIDE};
use crate::fleet::berth::Berthed;
use crate::fleet::books::coins;
use crate::fleet::company::BOUNTY;
use crate::fleet::kept::weight;
use crate::fleet::voyage::{Drive, is_consort};
use crate::fleet::{Fleet, Kept, port, rule};
use crate::scenario::{self, MODIFIERS};
use crate::view::{Choice, Field, Form, Group, Input};
use crate::{Game, names, words};

const MOST_MILES: i32 = 20_000;

pub(super) fn in_action(ship: &Kept) -> Option<String> {
    let battle = ship.in_action.as_ref()?;
    Some(format!(
        "{} is in action in {battle}. Finish that battle, or give her the order `break-off`.",
        ship.name
    ))
}

pub fn of_a_ship<R: Game>(fleet: &Fleet, ship: &Berthed<R>) -> Vec<Form> {
    let (kept, name) = (&ship.kept, &ship.kept.name);
    let lost = kept.lost.as_ref().map(|fate| format!("{name} {fate}. The GM can `restore` her."));
    let at_sea = kept.is_at_sea().then(|| format!("That needs a port, and {name} is at sea."));
    let given = |form: Form, reasons: &[&Option<String>]| {
        let own = form.refusal.clone();
        unless(form, [in_action(kept)].into_iter().chain(reasons.iter().copied().cloned()).chain([own]))
    };
    let in_port = in_port(fleet, ship).into_iter().map(|form| given(form, &[&lost, &at_sea]));
    let anywhere = anywhere(fleet, ship).into_iter().map(|form| given(form, &[&lost]));
    let gm = |word, label, help| Form::new(Group::Edits, word, label, OVERRIDE, help);
    let amend = gm("amend", "Amend her papers", "Changes her figures for good, at no cost.");
    let gms = [
        particulars(ship).into_iter().fold(amend, Form::field),
        gm(
            "restore",
            "Make her whole",
            "Clears her damage and fills her crew at no cost, even if she was lost.",
        ),
        gm("strike-off", "Strike her off", "She leaves the fleet for nothing, and frees her name."),
    ];
    let help = "Leaves her battle as it stands, and seals it.";
    let break_off =
        kept.in_action.as_ref().map(|_| Form::new(Group::Edits, "break-off", "Break off", rule::FLEET, help));
    let forms = in_port.chain(anywhere).chain(gms.map(|form| given(form, &[]))).chain(break_off);
    forms.map(|form| form.fixing("ship", name.as_str())).collect()
}

fn in_port<R: Game>(fleet: &Fleet, ship: &Berthed<R>) -> Vec<Form> {
    let market = |word, label, help| Form::new(Group::Port, word, label, rule::MARKET, help);
    let budget = Field::number("budget", 0..=MOST_GP, 0).optional().counted_in("gp", 1);
    let repair = Form::new(Group::Port, "repair", "Repair", R::REPAIRS, "In port, for money and time.")
        .field(budget.help("Left out: whatever it takes."));
    let paint = R::paint(ship.design(), 1).map(|(.., rule)| {
        Form::new(Group::Port, "paint", "Alchemist's paint", rule, "For a year she cannot catch fire.")
            .field(Field::number("workers", 1..=10_000, ship.kept.hands.clamp(1, 10_000).into()))
    });

    let restock = R::restocked(ship.scene(), &ship.wear).map(|(_, _, rule)| {
        Form::new(Group::Port, "restock", "Restock", rule, "Powder, bolts, firebombs and flasks.")
            .field(price("the list price"))
    });

    let priced =
        |choice: &Choice, gp: u32| choice.clone().labelled(format!("{}, {}", choice.label, coins(gp.into())));
    let with_prices = |field: Field| match field.key.as_str() {
        "kind" => Field::choice(
            "kind",
            field.options().iter().map(|kind| priced(kind, R::weapon_price(&kind.word))),
        )
        .or_first(),
        _ => field,
    };
    let arm = market("arm", "Buy weapons", "As many as she has room for.");
    let arm = scenario::weapon_fields::<R>()
        .into_iter()
        .map(with_prices)
        .fold(arm, Form::field)
        .field(price("the list price"));
    let armament = ship.kept.weapons();
    let entry = |(index, weapons)| Choice::new(index, &port::describe(weapons).replace(['(', ')'], ""));
    let disarm = market("disarm", "Sell weapons", "They fetch half their price.")
        .field(Field::choice("weapons", armament.iter().enumerate().map(entry)).or_first())
        .field(Field::number("count", 1..=200, 1))
        .field(price("half the list price"));
    let unarmed = armament.is_empty().then(|| "She has no weapons.".to_owned());
    let broken = R::has_lost_weapons(&ship.wear)
        .then(|| "Repair her first, since some of her weapons are lost.".to_owned());
    let accessories = R::accessories(ship.vessel());
    let fit = (!accessories.is_empty()).then(|| {
        let options = accessories.iter().map(|accessory| priced(&Choice::named(&accessory.id), accessory.gp));
        market("fit", "Buy an accessory", "If she has room for it.")
            .field(Field::choice("accessory", options).or_first())
            .field(price("the list price"))
    });
    let sell = market("sell", "Sell her", "With all that is in her.").field(price(&coins(ship.worth())));

    let short = i32::from(ship.kept.complement.saturating_sub(ship.kept.hands));
    let hire = Form::new(Group::Crew, "hire", "Hire hands", rule::HIRING, "Up to her full crew.")
        .field(Field::number("hands", 1..=short.max(1), short.max(1)))
        .field(price(&format!("{BOUNTY} gp a hand")));
    let full =
        (short == 0).then(|| "Her crew is full. To carry more, amend `crew` in her papers.".to_owned());

    let forms = [repair]
        .into_iter()
        .chain(restock)
        .chain(paint)
        .chain([arm, unless(disarm, [unarmed, broken])])
        .chain(fit);
    forms.chain([sell, unless(hire, [full]), voyage(fleet, ship)]).collect()
}

fn voyage<R: Game>(fleet: &Fleet, ship: &Berthed<R>) -> Form {
    let chance = Field::number("encounters", 0..=100, ship.setup.house.encounter_chance.into());
    let mut form = Form::new(
        Group::Voyage,
        "voyage",
        "Set out on a voyage",
        rule::VOYAGE,
        "No day passes until she sails.",
    )
    .field(Field::number("miles", 1..=MOST_MILES, 300))
    .field(Field::new("heading", Input::Heading).or("W"))
    .field(Field::among("drive", Drive::VARIANTS).or_first())
    .field(chance.counted_in("% a day", 1))
    .field(Field::switch("mend", true).labelled("Repair on the way"));
    let consorts: Vec<_> =
        fleet.ships.iter().filter(|other| is_consort(other, &ship.kept)).map(|other| &other.name).collect();
    if !consorts.is_empty() {
        form = form.field(
            Field::switch("together", true).labelled(&format!("Together with {}", words::list(consorts))),
        );
    }
    let under_way = fleet.books.voyage.as_ref().map(|_| "Another voyage is under way.".to_owned());
    let unmanned = (ship.kept.hands == 0).then(|| "She has no crew. Hire some hands.".to_owned());
    unless(form.field(text("destination").optional()), [under_way, unmanned])
}

fn anywhere<R: Game>(fleet: &Fleet, ship: &Berthed<R>) -> Vec<Form> {
    let kept = &ship.kept;
    let is_near = |other: &&Kept| {
        other.name != kept.name
            && other.lost.is_none()
            && other.in_action.is_none()
            && other.is_at_sea() == kept.is_at_sea()
    };
    let near: Vec<_> = fleet
        .ships
        .iter()
        .filter(is_near)
        .map(|other| Choice::new(other.name.as_str(), &other.name))
        .collect();
    let alone = (near.is_empty() || kept.hands == 0)
        .then(|| "That takes hands, and another ship beside her.".to_owned());
    let transfer = Form::new(
        Group::Crew,
        "transfer",
        "Send hands across",
        rule::HIRING,
        "To another ship of the fleet.",
    )
    .field(Field::number("hands", 1..=kept.hands.max(1).into(), 1))
    .field(Field::choice("to", near).or_first());
    let hero = Form::new(
        Group::Crew,
        "hero",
        "Post a hero",
        HEROES,
        "With no name, the station goes back to the crew.",
    )
    .field(Field::among("station", Station::VARIANTS).or_first())
    .field(Field::number("bonus", (*MODIFIERS.start()).into()..=(*MODIFIERS.end()).into(), 4))
    .field(text("name").optional());

    let weighed = |form: Form| {
        let amounts = ["tons", "pounds"].map(|unit| Field::number(unit, 0..=1_000_000, 0));
        amounts.into_iter().fold(form, Form::field).field(price("nothing"))
    };
    let room = format!("She has room for {}.", weight(ship.capacity().saturating_sub(kept.pounds_aboard())));
    let load = weighed(Form::new(Group::Cargo, "load", "Load cargo", rule::CARGO, room)).field(text("goods"));
    let lot = |lot: &crate::fleet::Lot| Choice {
        value: lot.goods.clone().into(),
        word: names::word(&lot.goods),
        label: format!("{}, {}", lot.goods, weight(lot.pounds)),
    };
    let unload =
        Form::new(Group::Cargo, "unload", "Unload cargo", rule::CARGO, "With no weight, the whole lot.")
            .field(Field::choice("goods", kept.cargo.iter().map(lot)).or_first());
    let empty = kept.cargo.is_empty().then(|| "Her hold is empty.".to_owned());
    vec![unless(transfer, [alone]), hero, load, unless(weighed(unload), [empty])]
}

/// The keys of her papers that are one value each, with hers as their defaults.
pub fn particulars<R: Game>(ship: &Berthed<R>) -> Vec<Field> {
    let hers = |field: Field| match (ship.kept.papers.get(&field.key), &field.input) {
        (Some(serde_json::Value::String(given)), Input::Choice { options }) => {
            let chosen = options
                .iter()
                .find(|option| names::same(&option.word, given))
                .map(|option| option.value.clone());
            Field { default: chosen.unwrap_or_default(), required: false, ..field }
        }
        (Some(given), Input::Number { .. }) if given.is_i64() => field.or(given.clone()),
        (Some(given), Input::Switch) if given.is_boolean() => field.or(given.clone()),
        (Some(_), _) => field.optional(),
        // An order takes only whole numbers.
        (None, _) if field.default.is_f64() => field.optional(),
        (None, _) => field,
    };
    let fields = scenario::paper_fields::<R>(&ship.kept, &ship.setup.own_house);
    fields.into_iter().map(hers).collect()
}
