/** An order to give by clicking: its word, what must then be announced, and its fields by key. */
const order =
  (book: "ship" | "gm") =>
  (word: string, told: RegExp, values = {}) => ({ book, word, told, values });

export const ship = order("ship");
export const gm = order("gm");
export const end = ship("end", /./);

/** By name: the text of a scenario, and the orders to give in it. */
export type Scripts = Record<string, { scenario: string; orders: ReturnType<typeof ship>[] }>;
