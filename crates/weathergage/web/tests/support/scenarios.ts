/** Gull always goes first and wins every contest of seamanship. Shark lies 130 ft off her starboard side. */
const GULL = {
  name: "Gull",
  side: "Party",
  class: "sailing-ship",
  at: [0, 0],
  heading: "N",
  crew: 40,
  initiative: 20,
  seamanship: 20,
};
const SHARK = {
  name: "Shark",
  side: "Pirates",
  class: "sailing-ship",
  at: [150, 0],
  heading: "N",
  initiative: -5,
  seamanship: -5,
  bot: "stand",
  weapons: [],
};

function toml(value) {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  return typeof value === "object" ? `{ ${pairs(value).join(", ")} }` : JSON.stringify(value);
}

const pairs = (table) => Object.entries(table).map(([key, value]) => `${key} = ${toml(value)}`);

/** The text of a scenario of two ships, with these changes to them. */
export function duel(gull = {}, shark = {}, title = "A duel") {
  return duelUnder({ title, rules: "exploration-age" }, gull, shark);
}

/** The same, with these keys for the scenario itself. */
export function duelUnder(battle, gull = {}, shark = {}) {
  const ships = [
    { ...GULL, ...gull },
    { ...SHARK, ...shark },
  ].flatMap((ship) => ["[[ships]]", ...pairs(ship)]);
  return [...pairs({ title: "A duel", ...battle }), ...ships].join("\n");
}
