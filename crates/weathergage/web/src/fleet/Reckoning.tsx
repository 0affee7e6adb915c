import { links } from "../route";
import { useLoaded } from "../ui/hooks";
import { fleetApi } from "./orders";
import "./fleet.css";

/** What a battle leaves of the fleet's ships, if it keeps any. `step` is how far it has got. */
export function Reckoning({ battle, step }: { battle: number; step: number | null }) {
  const { value } = useLoaded(() => fleetApi.reckoning(battle), step);
  if (!value) return null;
  return (
    <p class="reckoning">
      <span>
        {value.lines
          .slice(1)
          .map((line) => line.text)
          .join(" ")}{" "}
        {value.sealed && <span class="soft">The fleet has moved on since, so any more play opens a copy.</span>}
      </span>
      <a class="button small" href={links.fleet}>
        To the fleet
      </a>
    </p>
  );
}
