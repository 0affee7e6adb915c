import type { OwnDice, Seat, SeatView, Station } from "../protocol";

export const DUTIES: Record<Station, string> = {
  captain: "Course and speed; ramming, grappling and striking",
  gunner: "Targets, shot, and when to fire",
  bosun: "Hands, fires, leaks and repairs",
  lookout: "Watching the enemy, the wind and the water",
  boarder: "Small arms, boarding and cutting free",
};

export const DICE: Record<OwnDice, string> = {
  none: "Roll for me",
  heroes: "Let me type my rolls",
  all: "Let me type the crew’s rolls too",
};

/** What a new player's seat is like until they change it. */
export const USUAL: Pick<Seat, "bonus" | "dice"> = { bonus: 4, dice: "none" };

const names = new Intl.ListFormat("en-GB");

/** "Waiting for Mara and Tom", or nothing if play waits for no player. */
export function waitingFor(seats: SeatView[]): string | undefined {
  const awaited = seats.filter((seat) => seat.awaited).toSorted((a, b) => Number(b.yours) - Number(a.yours));
  return awaited.length > 0
    ? `Waiting for ${names.format(awaited.map((seat) => (seat.yours ? "you" : seat.player)))}`
    : undefined;
}
