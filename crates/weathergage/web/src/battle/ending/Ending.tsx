import { Film } from "lucide-preact";
import { Reckoning } from "../../fleet/Reckoning";
import { number, percent } from "../../format";
import type { ShipCost, VerdictView } from "../../protocol";
import { links, route } from "../../route";
import { Flag } from "../../ui/Flag";
import { FormButton } from "../Turn";
import { useTable } from "../table";
import { CourseChart } from "./CourseChart";
import "./ending.css";

/** A column of costs is shown if it is `always` wanted or some ship has a figure in it. */
const COLUMNS: {
  title: string;
  figure: (cost: ShipCost) => number;
  format: (figure: number) => string;
  always?: true;
}[] = [
  { title: "Hull lost", figure: (cost) => cost.hull_lost, format: percent, always: true },
  { title: "Hands lost", figure: (cost) => cost.hands_lost, format: number, always: true },
  { title: "Picked up", figure: (cost) => cost.hands_picked_up, format: number },
  { title: "Prisoners", figure: (cost) => cost.prisoners, format: number },
  { title: "Shot spent", figure: (cost) => cost.shot_spent, format: number, always: true },
  { title: "Prize", figure: (cost) => cost.prize_worth ?? 0, format: (gp) => (gp ? `${number(gp)} gp` : "—") },
];

export function Ending({ verdict }: { verdict: VerdictView }) {
  const table = useTable();
  const columns = COLUMNS.filter(({ always, figure }) => always || verdict.costs.some(figure));
  const replay = () => {
    table.replay.value = { view: table.view, steps: [], lines: [] };
  };
  return (
    <div class="panel dock-panel ending">
      <header>
        <h2>
          {verdict.winner !== null && <Flag side={verdict.winner} />} {verdict.headline}
        </h2>
        <p>{verdict.reason}</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <section class="costs" aria-label="The cost to each ship" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Ship</th>
              {columns.map(({ title }) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {verdict.costs.map((cost) => {
              const ship = table.ship(cost.ship);
              return (
                <tr key={cost.ship}>
                  <th scope="row">
                    {ship && <Flag side={ship.side} />} <span class="ship-name">{ship?.name}</span>{" "}
                    <small class="soft">{cost.fate}</small>
                  </th>
                  {columns.map(({ title, figure, format }) => (
                    <td key={title}>{format(figure(cost))}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <CourseChart course={verdict.course} ships={verdict.costs.map((cost) => table.ship(cost.ship))} />
      {route.value.screen === "battle" && <Reckoning battle={table.session.id} step={table.view.step} />}
      <footer class="dock-row">
        {table.view.gm
          .filter((form) => form.group === "ending" && !form.refusal)
          .map((form) => (
            <FormButton key={form.word} of="gm" form={form} />
          ))}
        <button type="button" class="small" onClick={replay}>
          <Film aria-hidden="true" /> Replay
        </button>
        <a class="button small primary" href={links.harbor}>
          Return to the harbor
        </a>
      </footer>
    </div>
  );
}
