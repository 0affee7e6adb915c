import { links, route } from "./route";

/** The secrets that a link can carry: the GM's, an invitation's and the television's. */
const CARRIED = ["token", "join", "watch"];

// They are kept, and taken out of an address bar that others may see.
for (const [key, secret] of new URLSearchParams(location.search)) {
  if (!CARRIED.includes(key)) continue;
  localStorage.setItem(key, secret);
  history.replaceState(null, "", location.pathname + location.hash);
}

// A player who opens the table's bare address wants their seat.
if (!location.hash && !localStorage.getItem("token") && localStorage.getItem("seat")) location.replace(links.seat);

export const kept = (key: "token" | "join" | "watch" | "seat") => encodeURIComponent(localStorage.getItem(key) ?? "");

/** One browser can be the GM, a player and the television, each in its own tab. */
export function token(): string {
  const { screen } = route.peek();
  return kept(screen === "seat" ? "seat" : screen === "television" ? "watch" : "token");
}
