import { Bot, Check, Hourglass } from "lucide-preact";
import { useTable } from "../battle/table";
import { IconButton } from "../ui/IconButton";
import "./party.css";

/** For the GM: which of the acting ship's players are done, and a way past one who is not. */
export function Awaited() {
  const table = useTable();
  const { seats, acting, roll } = table.view;
  const decision = table.decision.value;
  const aboard = seats.filter((seat) => (roll ? seat.awaited : decision && seat.ship === acting));
  if (aboard.length === 0) return null;
  return (
    <ul class="awaited" aria-label="Her players">
      {aboard.map(({ player, station, awaited }) => (
        <li key={station} class="panel" data-awaited={awaited}>
          {awaited ? <Hourglass aria-hidden="true" /> : <Check aria-hidden="true" />}
          <strong>{player}</strong>
          <span class="soft">
            {station}, {awaited ? (roll ? "rolling" : "deciding") : "done"}
          </span>
          {awaited && decision && (
            <IconButton
              icon={Bot}
              label={`Have a bot act for ${player}`}
              onClick={() => table.command({ kind: "relieve", decision: decision.id, station })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
