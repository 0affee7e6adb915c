// Generated from the Rust types by `UPDATE_PROTOCOL=1 cargo test -p weathergage protocol`.

export type Advice = {
/**
 * The best first. There is always one.
 */
options: Array<Counsel>, };

/**
 * The body of every answer that is not a success.
 */
export type ApiError = { message: string, help: string | null,
/**
 * The key of the rule that refused an order.
 */
rule: string | null,
/**
 * Where a scenario is mistaken, counted from 1.
 */
line: number | null,
/**
 * Which of a scenario's ships is mistaken, counted from 0.
 */
ship: number | null,
/**
 * The same for its land and then its shoals.
 */
shore: number | null, };

/**
 * A design as the shipyard sees her.
 */
export type Appraisal = { rules: string,
/**
 * Her `id` is what a scenario calls her. `fields` have the defaults that her own keys
 * replace; the rest is as she is built.
 */
card: ClassCard,
/**
 * The keys of her file but for `rules`, `name` and `notes`, each in its proper spelling.
 */
keys: { [key in string]: JsonValue },
/**
 * Whatever else is known of her. No rule reads these.
 */
notes: { [key in string]: JsonValue }, batteries: Array<BatteryView>, price: Array<PriceLine>,
/**
 * The building rules that she breaks.
 */
breaches: Array<Problem>, };

export type Appraised = { appraisal: Appraisal, file: string, };

export type Arc = "fore" | "starboard" | "aft" | "port";

export type Author = "person" | "gm" | "bot" | "standing-orders" | "referee";

export type Balance = { side: string, target: number,
/**
 * Her chance as the scenario stands.
 */
present: Estimate,
/**
 * Whether `proposals` hit the target. If not, they are the nearest below it and above it.
 */
on_target: boolean,
/**
 * A sentence that introduces them.
 */
summary: string, proposals: Array<Proposal>, };

/**
 * Where a rule comes from.
 */
export type Basis = "text" | "companion" | "ruling";

export type BatteryView = {
/**
 * "5 light cannons".
 */
label: string, arc: Arc | null,
/**
 * "+6 to hit, 2d10, 300/1,200 ft".
 */
figures: string, weapons: Array<Reload>, };

export type BattleId = number;

export type BattleSummary = { id: BattleId, title: string, rules: RulesName, round: number,
/**
 * The verdict's headline.
 */
outcome: string | null,
/**
 * Unix seconds.
 */
updated: number, };

/**
 * A battle as it stands.
 */
export type BattleView = { title: string, summary: string, rules: RulesName,
/**
 * 0 until the first round begins.
 */
round: number,
/**
 * The latest step that stands.
 */
step: StepId | null, ground: Ground, wind: Wind, current: Current | null, setting: Setting,
/**
 * Names, in the order of [`SideId`].
 */
sides: Array<string>,
/**
 * Only those that the viewer can see, so look a ship up by its `id`.
 */
ships: Array<ShipView>, turn_order: Array<ShipId>,
/**
 * Whose turn it is, if the viewer can see her.
 */
acting: ShipId | null, seats: Array<SeatView>,
/**
 * What the viewer is being asked. Empty while they have a roll to make.
 */
decisions: Array<DecisionView>, roll: RollPrompt | null,
/**
 * The heroes whom the viewer may choose for, ship by ship.
 */
stations: Array<StationView>,
/**
 * Nobody is being asked anything and the battle is not over: it waits for `Command::Proceed`.
 */
paused: boolean, verdict: VerdictView | null,
/**
 * The GM's own orders, sent as `Command::Gm`. Empty for a side.
 */
gm: Array<Form>, can_undo: boolean, can_redo: boolean, };

/**
 * What a job takes.
 */
export type Bill = { gp: number, hours: number, };

/**
 * A ship file, as the page holds one.
 */
export type Blueprint = { rules: string, name: string, keys: { [key in string]: JsonValue }, notes: { [key in string]: JsonValue }, };

/**
 * A box with its sides to the compass.
 */
export type Bounds = { least: Point, most: Point, };

/**
 * The boxes of one result. The GM marks so many by setting `boxes` in `edit`.
 */
export type Boxes = {
/**
 * "Wounded".
 */
label: string, marked: number, of: number, edit: JsonValue, };

export type CampaignCard = { name: string,
/**
 * Its file's name in the folder.
 */
file: string, path: string, battles: number,
/**
 * When a battle was last played, in Unix seconds.
 */
updated: number | null, is_open: boolean, };

export type Choice = { value: JsonValue,
/**
 * What picks it in the terminal: lower case, with hyphens for spaces.
 */
word: string, label: string, };

export type Choose = { "kind": "listed", file: string, } | { "kind": "new", name: string, };

export type ClassCard = { id: string, name: string,
/**
 * "105 hp, AC 13, 20 ft, 5 cannons a side".
 */
summary: string, look: Look,
/**
 * A ship's optional keys, with this class's defaults: the crew's first, then the class's own.
 */
fields: Array<Field>,
/**
 * Her default `weapons`.
 */
armament: Array<JsonValue>,
/**
 * Her entry in `weathergage ships --json`.
 */
catalog: JsonValue, };

export type Command = { "kind": "order", decision: DecisionId, order: JsonValue, } | { "kind": "gm", order: JsonValue, } | { "kind": "plan", ship: ShipId, station: Station, order: JsonValue, } | { "kind": "roll", roll: number, answer: RollAnswer, } | { "kind": "undo" } | { "kind": "redo" } | { "kind": "rewind", step: StepId, } | { "kind": "overrule", step: StepId, roll: number, values: Array<number>, } | { "kind": "relieve", decision: DecisionId, station: Station, } | { "kind": "proceed", to_end: boolean, };

export type Commander = "person" | "stand" | "random" | "captain" | "admiral";

export type Counsel = {
/**
 * None is advice to a player to wait, since the next order should come from another station.
 */
order: JsonValue | null,
/**
 * The order is this hero's choice, which a player files as a plan.
 */
hero: Station | null,
/**
 * "Fire: Shark, aim masts".
 */
label: string,
/**
 * The captain's reason, for the order that a captain would give; or a warning.
 */
note: string | null,
/**
 * That her side goes on to win. None when she has no choice, or no enemy in sight.
 */
odds: Estimate | null, };

export type Course = { offer: MoveOffer,
/**
 * Her best shot from where the move ends.
 */
shot: ShotOffer | null, };

/**
 * Something for the chart to animate.
 */
export type Cue = { "kind": "volley", from: ShipId, to: ShipId, shots: number, hits: number, fiery: boolean, } | { "kind": "impact", ship: ShipId, };

export type Current = { toward: Heading, strength: CurrentStrength, };

export type CurrentStrength = "light" | "medium" | "strong";

export type DamageTrack = {
/**
 * "Hull".
 */
label: string,
/**
 * Mildest first.
 */
results: Array<Boxes>, };

export type DecisionId = number;

export type DecisionView = { id: DecisionId, ship: ShipId, station: Station,
/**
 * "Gull's turn".
 */
prompt: string,
/**
 * What she has left to spend: "20 ft and 90° to go, 15 hands free".
 */
budget: string, offers: Offers, };

/**
 * Counted from 0 at the port bow.
 */
export type DeckSquare = { along: number, across: number, };

export type DesignCard = { id: string, summary: string, look: Look, blueprint: Blueprint, };

export type Detail = {
/**
 * "Gull's crew, to hit Shark: d20 14 + 6 light cannon = 20 against 13".
 */
text: string, rule: string | null,
/**
 * For the GM: the roll that it tells of.
 */
roll?: Rolled, };

/**
 * A scenario that is valid, and has not been saved.
 */
export type Draft = { view: BattleView, toml: string, };

export type Encounter = { title: string,
/**
 * Its share of the table.
 */
weight: number,
/**
 * A scenario, which needs no `rules`, no wind and none of the fleet's ships.
 */
scenario: string, };

export type EncounterTable = { rules: RulesName, encounters: Array<Encounter>, };

/**
 * The goal that decided it, or else what became of the largest beaten ship, or why nobody won.
 */
export type Ending = "sinking" | "boarding" | "striking" | "crew-lost" | "flight" | "slaying" | "silencing" | "goal-met" | "goal-foiled" | "no-side-left" | "round-limit";

export type EndingOdds = { winner: SideId | null, how: Ending,
/**
 * "Party wins by boarding".
 */
text: string, battles: number, };

/**
 * A chance that has been measured. Both are shares.
 */
export type Estimate = { chance: number,
/**
 * The longer arm of Wilson's 95% interval, which stays honest near 0 and 1.
 */
margin: number, };

export type Field = { key: string, label: string,
/**
 * May be empty.
 */
help: string, input: Input,
/**
 * Null when there is none: the field must then be filled in if `required`, or else left out.
 */
default: JsonValue, required: boolean, };

/**
 * One figure, in words.
 */
export type Figure = { key: string, label: string, value: string, };

export type FleetAnswer = { lines: Array<LogLine>, bill: Bill,
/**
 * The battle that an encounter has opened as.
 */
battle: BattleId | null, };

export type FleetView = { date: string,
/**
 * None while money is not counted.
 */
purse: number | null, ships: Array<KeptView>, voyage: VoyageView | null,
/**
 * Those of the rule sets that the fleet has ships of.
 */
tables: Array<EncounterTable>, forms: Array<Form>, };

/**
 * Of the rest of the voyage. Encounters are counted and not fought.
 */
export type Forecast = { trials: number,
/**
 * Of those that arrive: the days that a tenth, half and nine tenths come within.
 */
days: [number, number, number] | null,
/**
 * The share in which some ship founders.
 */
loss: number,
/**
 * The share that are left adrift, or still at sea after a thousand days.
 */
stranded: number,
/**
 * The mean number.
 */
encounters: number, };

/**
 * One kind of order. To give it, add each field's value to `order` under the field's key.
 */
export type Form = {
/**
 * What starts it in the terminal; unique among the forms on offer.
 */
word: string, label: string, help: string, group: Group,
/**
 * The key of its rule in the reference.
 */
rule: string, order: JsonValue, fields: Array<Field>,
/**
 * Why it cannot be given now.
 */
refusal: string | null,
/**
 * Deserves a button in plain view, as fighting a fire does while there is one.
 */
urgent: boolean, };

export type Fortunes = {
/**
 * The start, each step at which something happened, and the latest.
 */
marks: Array<Mark>,
/**
 * The greatest swings, in the order in which they came.
 */
turning_points: Array<TurningPoint>,
/**
 * False if there are marks still to play. Asking again goes on with them.
 */
complete: boolean, };

export type Found<T> = { items: Array<T>,
/**
 * How many more have such a name.
 */
others: number,
/**
 * How many the shelf holds.
 */
total: number, };

export type GoalView = { side: SideId,
/**
 * "Hold out for 12 rounds (5 to go)".
 */
text: string, progress: Progress, place: Place | null, };

/**
 * On either line a ship's `x` is her place, and her `y` is 0.
 */
export type Ground = { "kind": "map" } | { "kind": "line" } | { "kind": "levels", names: Array<string>, };

export type GroundChoice = {
/**
 * The key and the value that choose it; none for the default.
 */
when: [string, JsonValue] | null, ground: Ground, };

export type Group = "helm" | "guns" | "crew" | "boarding" | "colors" | "turn" | "effects" | "edits" | "ending" | "port" | "cargo" | "voyage" | "books" | "encounters";

export type Harbor = {
/**
 * The latest first.
 */
battles: Array<BattleSummary>, scenarios: Array<ScenarioCard>, };

/**
 * Compass degrees, to the half degree so that all sixteen points are exact.
 */
export type Heading = number;

/**
 * `common.heroes`: a hero makes a station's rolls, with `bonus` in place of the crew's modifier.
 */
export type Hero = { name: string, station: Station, bonus: number, };

export type HeroSheet = { name: string,
/**
 * "Human Fighter".
 */
kind: string, level: number | null, proficiency: number | null, ac: number | null, hp: number | null,
/**
 * Scores, by "str" to "cha".
 */
abilities: { [key in string]: number },
/**
 * The whole bonus with each skill or tool that the hero has, by its name in lower case.
 */
skills: { [key in string]: number },
/**
 * The hero's `bonus` at each station.
 */
stations: { [key in string]: number }, };

export type HouseRule = { key: string, label: string, help: string,
/**
 * In words, as `default` is: "on", "2d10".
 */
value: string, default: string, };

export type HouseSet = { rules: string, name: string,
/**
 * Keys of `[house_rules]`, each in its proper spelling.
 */
values: { [key in string]: JsonValue }, };

export type ImportEntry = { name: string, summary: string,
/**
 * None for a hero.
 */
design: DesignCard | null, read: Array<Figure>, assumed: Array<Figure>, left_out: Array<string>, remarks: Array<string>,
/**
 * The campaign has a different one of this name.
 */
replaces: boolean, };

export type ImportPreview = { format: string, count: number, entries: Array<ImportEntry>, skipped: Array<string>, };

export type Input = { "kind": "number", min: number, max: number, step: number, unit: string, } | { "kind": "choice", options: Array<Choice>, } | { "kind": "switch" } | { "kind": "text" } | { "kind": "dice" } | { "kind": "heading" } | { "kind": "legs" };

export type Joined = { token: string, };

export type Joining = { name: string, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

export type KeptView = { name: string, rules: RulesName, class: string, side: string,
/**
 * "In port", "At sea", "Foundered on the way to Port Royal".
 */
whereabouts: string, lost: boolean, in_action: boolean,
/**
 * A share.
 */
hull_lost: number, faults: Array<string>,
/**
 * What port would take to make her whole.
 */
repair: Bill, hands: number, complement: number, heroes: Array<Hero>, weapons: Array<string>,
/**
 * Her accessories and her paint.
 */
gear: Array<string>, cargo: Array<string>,
/**
 * "room for 12 tons, laden".
 */
hold: string, worth: number, look: Look,
/**
 * Her build, as a scenario would spell it.
 */
papers: JsonValue, forms: Array<Form>, };

/**
 * An entry as the ship's log shows it.
 */
export type LedgerEntry = { id: number, battle: BattleId | null, lines: Array<LogLine>, };

export type Lengths = { first_round: number, last_round: number, battles: number, };

/**
 * One thing that happened.
 */
export type Line = { text: string,
/**
 * The key of its rule in the reference.
 */
rule: string | null,
/**
 * Its dice, modifiers and reductions, in order.
 */
details: Array<Detail>, tone: Tone, cue: Cue | null, };

export type Link = {
/**
 * "Local network (en0)".
 */
label: string,
/**
 * Whether a phone could reach it.
 */
outside: boolean, join: string | null, television: string | null,
/**
 * `join` as an SVG document.
 */
code: string | null, };

export type LiveOdds = { report: Report,
/**
 * `captain` played for an `admiral`, which is too slow for live odds.
 */
admiral_relieved: boolean, csv: string, };

/**
 * All that a player, or a television, is told from outside the battle.
 */
export type Lobby = { battle: BattleId | null, name: string | null,
/**
 * Only if its ship is in that battle.
 */
seat: Seat | null,
/**
 * Those on which they may take a seat.
 */
ships: Array<ShipSeats>, };

export type LogLine = { date: string, text: string, rule: string | null,
/**
 * Into the purse, or out of it.
 */
gp: number, };

/**
 * What a reader who holds the log up to some step needs in order to catch up.
 */
export type LogUpdate = {
/**
 * Keep the steps up to and including this one (none, if absent), then append `steps`.
 */
keep: StepId | null, steps: Array<StepView>,
/**
 * Nothing is kept, and the log has steps before these.
 */
earlier: boolean, };

/**
 * What it takes to draw her.
 */
export type Look = { length: number, beam: number,
/**
 * Whether each still stands, from the bow aft.
 */
masts: Array<boolean>, sails_set: boolean, oars: boolean, oars_out: boolean, flies: boolean, guns: Array<Mounted>,
/**
 * What a monster or a fort is drawn as, in place of all but its size.
 */
figure: MonsterFigure | null, submerged: boolean, };

/**
 * A picture laid under the chart. It has no part in the rules.
 */
export type MapImage = {
/**
 * What the campaign keeps it under.
 */
image: string, center: Point,
/**
 * In feet, from its west edge to its east.
 */
width: number, };

export type Mark = { step: StepId, round: number,
/**
 * Each side's chance to win, if captains played on from just after the step.
 */
chances: Array<number>, };

/**
 * What it is drawn as. A fort stands still, and may stand on land.
 */
export type MonsterFigure = "serpent" | "kraken" | "turtle" | "whale" | "saurian" | "fort";

export type Mounted = {
/**
 * None for weapons that bear all round.
 */
arc: Arc | null, count: number, };

export type MoveOffer = { order: JsonValue,
/**
 * "10 ft, 45° to port, 10 ft".
 */
label: string,
/**
 * On a line, the button that it is under: "Close", "Hold", "Open". The moves of one group are its
 * speeds, and the first is the usual one.
 */
group: string | null,
/**
 * Where she ends.
 */
pose: Pose,
/**
 * Her center's track, start and end included.
 */
path: Array<Point>,
/**
 * What stops her short or comes of it: "Rams Shark for 4d10".
 */
warning: string | null, };

/**
 * What can be done about one decision.
 */
export type Offers = {
/**
 * Poses to snap to. Empty when she cannot move; the `move` form's refusal says why.
 */
moves: Array<MoveOffer>,
/**
 * By target, the one that she would harm most first. Each target's usual shot leads her others.
 */
shots: Array<ShotOffer>,
/**
 * Every kind of order, those that are refused just now too. `end` closes a turn.
 */
forms: Array<Form>, };

export type Opened = {
/**
 * Links to the campaign that was open stop working, so that no order reaches the wrong one.
 */
token: string, };

/**
 * Which of a ship's rolls wait for a person's own dice.
 */
export type OwnDice = "none" | "heroes" | "all";

export type Papers = { view: BattleView, rules: RulesInForce, scenario: string,
/**
 * Of the ships that have one.
 */
ship_files: Array<[ShipId, string]>, };

export type PartyOrder = { "kind": "gather", battle: BattleId, } | { "kind": "invite" } | { "kind": "shut" } | { "kind": "stop" } | { "kind": "open-sides", sides: Array<string>, } | { "kind": "move", player: PlayerId, seat: Seat | null, } | { "kind": "remove", player: PlayerId, };

export type PartyView = { inviting: boolean,
/**
 * The ways to reach the table, the likeliest first.
 */
links: Array<Link>, players: Array<PlayerView>, ships: Array<ShipSeats>, open_sides: Array<string>, };

export type Picture = { "kind": "sections", along: number, across: number, sections: Array<Section>, masts: Array<Section>, } | { "kind": "tracks", tracks: Array<DamageTrack>, } | { "kind": "deck", along: number, across: number, burning: Array<DeckSquare>, edit: JsonValue, } | { "kind": "troubles", troubles: Array<TroubleView>, };

/**
 * A circle on the map. On a line it is a mark, and everything beyond it.
 */
export type Place = { center: Point, radius: number, };

export type PlayerId = number;

export type PlayerView = { id: PlayerId, name: string, seat: Seat | null, connected: boolean, };

export type Point = { x: number, y: number, };

/**
 * Where a ship's center lies, and where her bow points.
 */
export type Pose = { x: number, y: number, heading: Heading, };

export type Post = { label: string, hands: number, };

/**
 * What a ship could do after an order that has not been given.
 */
export type Preview = { shots: Array<ShotOffer>, };

export type PreviewRequest = { decision: DecisionId, order: JsonValue, };

export type PriceLine = { item: string, gp: number, };

/**
 * A mistake in a file: what, where, and what to do.
 */
export type Problem = { message: string, help: string | null,
/**
 * Bytes of the text.
 */
span: { start: number, end: number, } | null, line: number | null,
/**
 * Her place in `ships`.
 */
ship: number | null,
/**
 * Its place among `land` and then `shoals`.
 */
shore: number | null, };

export type Progress = "open" | "met" | "missed" | "failed";

export type Proposal = {
/**
 * In words. None if the scenario is to be left as it is.
 */
changes: Array<string>, odds: Estimate,
/**
 * The whole scenario with the changes made, shaped as its file.
 */
scenario: JsonValue, };

/**
 * The fleet's screen.
 */
export type Quay = { fleet: FleetView,
/**
 * Its last page, the latest first.
 */
log: Array<LedgerEntry>, can_undo: boolean, };

/**
 * What an order would do, as far as that can be known beforehand.
 */
export type Quote = { lines: Array<LogLine>, forecast: Forecast | null, };

/**
 * What a battle counts for in the ledger.
 */
export type Reckoning = { lines: Array<LogLine>, sealed: boolean, };

/**
 * One weapon's progress toward its next shot; it is ready when `done` equals `of`.
 */
export type Reload = { done: number, of: number,
/**
 * "ready", "loading", "aiming".
 */
label: string, };

/**
 * One moment of a replay.
 */
export type Replayed = {
/**
 * With nothing on offer.
 */
view: BattleView,
/**
 * The end of the log as it was then.
 */
steps: Array<StepView>,
/**
 * How many the whole replay has.
 */
moments: number, };

export type Report = { battles: number, undecided: number,
/**
 * "The odds favor Party."
 */
verdict: string, mean_rounds: number, attack_rolls: number, ship_turns: number, sides: Array<SideOdds>, ships: Array<ShipOdds>,
/**
 * The commonest first.
 */
endings: Array<EndingOdds>,
/**
 * A histogram of the round in which battles ended. Its last bar takes in the rare long ones.
 */
lengths: Array<Lengths>, };

export type Request = {
/**
 * Made by the client. A request whose id has been seen does nothing, and succeeds.
 */
id: string, command: Command, };

export type RollAnswer = { "kind": "typed", values: Array<number>, } | { "kind": "auto" } | { "kind": "auto-rest" };

/**
 * A roll that waits for a person's own dice.
 */
export type RollPrompt = {
/**
 * Changes with each roll asked for, so that a late answer cannot land on the next one.
 */
id: number, ship: ShipId,
/**
 * The seat that is asked. With none, it is the GM.
 */
station: Station | null,
/**
 * A hero's name, or "Gull's crew".
 */
who: string,
/**
 * "to hit Shark".
 */
why: string,
/**
 * "2d20, keep the lower".
 */
dice: string,
/**
 * What the table will add, and against what: "+6 light cannon, against 13". May be empty.
 */
modifier: string,
/**
 * How many numbers to type: one for each d20, or a single total for any other dice.
 */
entries: number, min: number, max: number,
/**
 * What has happened in this step so far. It stands once the step's last roll is in.
 */
provisional: Array<Line>, };

/**
 * A roll that `Command::Overrule` can change, by giving `entries` numbers from `min` to `max`.
 */
export type Rolled = {
/**
 * Its place among its step's rolls.
 */
index: number, entries: number, min: number, max: number, };

export type RoundMark = { round: number,
/**
 * The share of hull left, in the order of `costs`.
 */
hulls: Array<number>, };

export type RuleEntry = {
/**
 * "exploration-age.sinking".
 */
key: string, basis: Basis, title: string,
/**
 * The whole rule, in plain paragraphs parted by a blank line. One whose lines start with "- " is a list.
 */
text: string,
/**
 * Which part of `text` is our ruling, in a rule that has another basis.
 */
ours?: string, };

/**
 * A field's key is its key in a scenario file; one left at its default can be left out.
 */
export type RulesGuide = { rules: RulesName, classes: Array<ClassCard>,
/**
 * Its monsters and forts. The `armament` of each is its `attacks`.
 */
monsters: Array<ClassCard>,
/**
 * The keys of one entry of a monster's `attacks`, beside its `name`.
 */
attack: Array<Field>,
/**
 * The keys of one of the `[[shoals]]`, beside its `name` and `outline`.
 */
shoal: Array<Field>,
/**
 * Its own keys at the top of a scenario.
 */
keys: Array<Field>,
/**
 * What those keys make of the ground. The first is the default.
 */
grounds: Array<GroundChoice>,
/**
 * The keys of `[wind]`.
 */
wind: Array<Field>,
/**
 * The keys of `[house_rules]`.
 */
house_rules: Array<Field>,
/**
 * The keys of one entry of a ship's `weapons`.
 */
weapon: Array<Field>,
/**
 * By kind of weapon: the figures that an entry may change, beside its `name`.
 */
custom_weapons: { [key in string]: Array<Field> },
/**
 * The keys of one entry of a ship's `heroes`, beside its `name`.
 */
hero: Array<Field>,
/**
 * The values of a ship's `bot`.
 */
bots: Array<Choice>, };

export type RulesInForce = { rules: RulesName, chapters: Array<SummaryChapter>,
/**
 * Every one, changed or not.
 */
house_rules: Array<HouseRule>, };

export type RulesName = {
/**
 * "exploration-age".
 */
id: string,
/**
 * "Exploration Age".
 */
name: string,
/**
 * "D&D 5e".
 */
game: string, };

export type ScenarioCard = { name: string, view: Sketch, };

/**
 * A player's place. It goes by names, so it holds in any battle that has that ship on that side.
 * Seats are no part of a battle's record: a rewind moves nobody.
 */
export type Seat = { side: string, ship: string, station: Station,
/**
 * The player's modifier, where the ship has no hero of her own at the station.
 */
bonus: number,
/**
 * `Heroes` types this station's rolls, and `All` the crew's too.
 */
dice: OwnDice, };

/**
 * A player, at a station.
 */
export type SeatView = { ship: ShipId, station: Station, player: string, dice: OwnDice,
/**
 * Play waits for their orders, or their roll.
 */
awaited: boolean,
/**
 * It is the seat that this view was made for.
 */
yours: boolean, };

/**
 * A part of her hull, or a mast.
 */
export type Section = { state: Soundness,
/**
 * What it has left and what it had. An enemy is not told.
 */
hp: [number, number] | null, burning: boolean,
/**
 * A shot can be aimed at it.
 */
exposed: boolean, };

/**
 * What a battle has beside its ships.
 */
export type Setting = {
/**
 * Only those on the viewer's chart.
 */
shores: Array<Shore>, map: MapImage | null, goals: Array<GoalView>,
/**
 * The viewer's reinforcements: "Tern joins the Party in round 5".
 */
expected: Array<string>,
/**
 * Roughly where an enemy is that land or the water hides. Empty for the GM, who sees all.
 */
glimpses: Array<Point>, };

/**
 * A ship's record, for her own side and the GM.
 */
export type Sheet = {
/**
 * The few figures that fit on one line: "71/105 hp", "25 hands".
 */
headline: Array<string>, pictures: Array<Picture>, batteries: Array<BatteryView>,
/**
 * Where her hands are this round.
 */
posts: Array<Post>, heroes: Array<Hero>, stats: Array<Stat>, };

export type ShipCost = { ship: ShipId,
/**
 * "afloat", "sunk", "taken by the Party".
 */
fate: string,
/**
 * A share, 0 to 1.
 */
hull_lost: number, hands_lost: number, hands_picked_up: number, prisoners: number, shot_spent: number,
/**
 * What she is worth to her captor, in gp.
 */
prize_worth: number | null, };

/**
 * A ship's place in the battle's list.
 */
export type ShipId = number;

export type ShipOdds = { name: string, side: SideId, mean_hull_lost: number, mean_crew_lost: number,
/**
 * The share of battles that ended with each.
 */
conditions: { [key in string]: number }, };

export type ShipSeats = { side: string, ship: string, stations: Array<StationSeat>, };

/**
 * Points "on deck" are feet from her center: x to starboard, y toward the bow.
 */
export type ShipView = { id: ShipId, name: string, side: SideId,
/**
 * "Sailing ship".
 */
class: string, commander: Commander, pose: Pose, altitude: number, look: Look, status: Status, in_fight: boolean,
/**
 * The share of her hull that is left. An enemy is told it to the nearest quarter.
 */
hull: number,
/**
 * In words: "battered", "afire", "at anchor".
 */
conditions: Array<string>,
/**
 * On deck.
 */
fires: Array<Point>,
/**
 * The end or side that is going under first.
 */
tilt: Arc | null, grappled: Array<ShipId>,
/**
 * Where she has been lately, oldest first.
 */
wake: Array<Point>,
/**
 * Where her weapons reach. Empty for an enemy.
 */
zones: Array<Zone>,
/**
 * What an enemy can see of her pictures. Empty when she has a `sheet`.
 */
outward: Array<Picture>,
/**
 * Absent for an enemy.
 */
sheet: Sheet | null, };

/**
 * `was` is the id of the design, or the name of the hero, that it is a change to.
 */
export type ShipyardChange = { "kind": "design", blueprint: Blueprint, was: string | null, } | { "kind": "hero", hero: HeroSheet, was: string | null, } | { "kind": "discard-design", rules: string, id: string, } | { "kind": "discard-hero", name: string, };

/**
 * An island, a stretch of mainland or a shoal.
 */
export type Shore = {
/**
 * May be empty.
 */
name: string,
/**
 * The feet of water over a shoal. Land has none.
 */
depth: number | null,
/**
 * It is on no side's chart until that side finds it.
 */
hidden: boolean,
/**
 * Its corners in order. It never crosses itself.
 */
outline: Array<Point>, bounds: Bounds, };

export type ShotOffer = { order: JsonValue, target: ShipId, arc: Arc | null,
/**
 * "5 light cannons".
 */
weapons: string,
/**
 * "Hull", "Masts", "Crew", "Fire shot".
 */
aim: string,
/**
 * "130 ft".
 */
range: string,
/**
 * The chance that one attack hits, 0 to 1.
 */
chance: number,
/**
 * "about 41 damage".
 */
likely: string,
/**
 * What makes it harder or easier: "long range".
 */
notes: Array<string>, };

export type SideId = number;

export type SideOdds = { name: string, wins: number, chance: number,
/**
 * The longer arm of Wilson's 95% interval, which stays honest near 0 and 1.
 */
margin: number, };

/**
 * As much of a battle as its card shows.
 */
export type Sketch = { title: string, summary: string, rules: RulesName, ground: Ground, setting: Setting, sides: Array<string>,
/**
 * Without their sheets and arcs.
 */
ships: Array<ShipView>, };

export type Sky = "normal" | "abnormal" | "precipitation" | "storm" | "powerful-storm";

export type Soundness = "sound" | "damaged" | "destroyed";

/**
 * Where a new battle's scenario comes from.
 */
export type Source = { "kind": "built-in", name: string, } | { "kind": "toml", text: string, } | { "kind": "draft", scenario: JsonValue, };

export type Started = { id: BattleId, };

/**
 * A value that the GM can set, with the order `{"do": "set", "ship", "stat": key, "value"}`.
 * A null value clears a pin.
 */
export type Stat = { key: string, label: string, value: number,
/**
 * The full amount, for values drawn as a gauge.
 */
of: number | null, min: number, max: number,
/**
 * The GM has fixed a value that the rules would otherwise work out.
 */
pinned: boolean,
/**
 * It is 1 for yes and 0 for no.
 */
is_switch: boolean, };

export type Station = "captain" | "gunner" | "bosun" | "lookout" | "boarder";

export type StationChoice = {
/**
 * Its `help` is the effect, in one line.
 */
form: Form,
/**
 * 0 to 1, with the form's defaults. Null if it is refused, or takes no roll.
 */
chance: number | null,
/**
 * It is what a bot would choose now.
 */
usual: boolean, };

export type StationSeat = { station: Station, hero: Hero | null, player: string | null, };

/**
 * One hero's choices. Each is sent as `Command::Plan`, at any moment.
 */
export type StationView = { ship: ShipId, station: Station, hero: string, bonus: number,
/**
 * Her turn is open and this hero has yet to choose, so a choice is rolled at once. Any other is
 * filed for her next turn.
 */
due: boolean,
/**
 * The label of the plan that is filed.
 */
filed: string | null, choices: Array<StationChoice>,
/**
 * What earlier choices, or an enemy's, have left: "grapnels ready".
 */
in_effect: Array<string>, };

export type Status = "waiting" | "afloat" | "sinking" | "falling" | "capsized" | "sunk" | "obliterated" | "struck" | "captured" | "escaped" | "arrived" | "abandoned";

export type StepId = number;

/**
 * One step of play. Its ids rise through the log; a rewind goes to just before one.
 */
export type StepView = { id: StepId, round: number,
/**
 * Whose turn or order it was.
 */
ship: ShipId | null, by: Author,
/**
 * A bot's reason for the order.
 */
reason: string | null,
/**
 * May be empty, as for the end of a turn.
 */
lines: Array<Line>, };

export type SummaryChapter = { title: string,
/**
 * Each rule's name, and the gist of it.
 */
rules: Array<[string, string]>, };

export type Tone = "quiet" | "plain" | "grave";

/**
 * One leak or one fire.
 */
export type TroubleView = { is_fire: boolean,
/**
 * "Leak 2".
 */
label: string,
/**
 * The ends of rounds until it does its harm, out of `fuse`. At 0 it has begun to.
 */
rounds_left: number, fuse: number,
/**
 * "It floods her at the end of round 5".
 */
threat: string,
/**
 * "4 hands would patch it".
 */
remedy: string,
/**
 * The hands who have been at it this round.
 */
party: number,
/**
 * Sends as many hands as it needs, if that can be done now.
 */
order: JsonValue | null, };

export type TurningPoint = { step: StepId, round: number,
/**
 * What happened, from the log.
 */
text: string,
/**
 * The side that gained, and its chance before and after.
 */
side: SideId, from: number, to: number, };

export type Update = {
/**
 * Changes whenever the view or the log does.
 */
revision: number, view: BattleView, log: LogUpdate, };

export type VerdictView = { winner: SideId | null,
/**
 * "Victory for Party in round 9".
 */
headline: string,
/**
 * "Shark is sinking."
 */
reason: string,
/**
 * Whether the aftermath has been played out. Until then `gm` offers it, and playing on.
 */
aftermath_played: boolean, costs: Array<ShipCost>,
/**
 * Each ship's hull at the end of each round, from round 0, for a chart of the fight.
 */
course: Array<RoundMark>, };

export type VoyageView = { ships: Array<string>, destination: string, heading: Heading, miles: number, miles_run: number, days: number, weather: Weather | null,
/**
 * "Rain, with a light wind from NW".
 */
weather_words: string | null,
/**
 * The title of an encounter that waits.
 */
sighted: string | null, forecast: Forecast | null, };

export type Weather = { sky: Sky, wind: Wind, };

export type Wind = { from: Heading, strength: WindStrength, };

export type WindStrength = "calm" | "light" | "moderate" | "strong" | "severe" | "windstorm" | "hurricane";

/**
 * One range band of one arc.
 */
export type Zone = { arc: Arc | null,
/**
 * "Light cannon, to 300 ft".
 */
label: string,
/**
 * Shots into it take a penalty.
 */
long: boolean,
/**
 * Whether any of its weapons could fire on her next or present turn.
 */
ready: boolean,
/**
 * The least and the greatest range that it covers, in the ground's units.
 */
near: number, far: number,
/**
 * A polygon, on deck. Empty on a line.
 */
outline: Array<Point>, };
