import { useTable } from "../battle/table";
import { Flag } from "../ui/Flag";
import { waitingFor } from "./stations";

/** Whose turn it is and whom it waits for, or how the battle ended. */
export function Moment() {
  const table = useTable();
  const { verdict, acting, seats } = table.view;
  const ship = table.ship(acting);
  const side = verdict ? verdict.winner : (ship?.side ?? null);
  const turn = table.decision.value?.prompt ?? (ship ? `${ship.name}’s turn` : "The GM has the table");
  return (
    <header class="moment">
      <h2>
        {side !== null && <Flag side={side} />} {verdict?.headline ?? turn}
      </h2>
      <p>{verdict?.reason ?? waitingFor(seats)}</p>
    </header>
  );
}
