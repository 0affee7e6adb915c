import { PinOff } from "lucide-preact";
import { useId } from "preact/hooks";
import { useTable } from "../battle/table";
import type { ShipId, Stat } from "../protocol";
import { Gauge } from "../ui/Gauge";
import { IconButton } from "../ui/IconButton";

/** Her figures, which the GM edits in place. */
export function Stats({ ship, stats, editable }: { ship: ShipId; stats: Stat[]; editable: boolean }) {
  const table = useTable();
  const prefix = useId();
  const set = (stat: Stat, value: number | null) => table.give("gm", { do: "set", ship, stat: stat.key, value });
  const commit = async (stat: Stat, input: HTMLInputElement) => {
    if (!input.reportValidity()) return;
    await set(stat, input.valueAsNumber);
    if (table.refusal.value) input.value = String(stat.value);
  };
  return (
    <>
      <h3 class="rubric">Figures</h3>
      <ul class="stats">
        {stats.map((stat) => (
          <li key={stat.key}>
            <label for={prefix + stat.key}>{stat.label}</label>
            <span>
              {!!stat.of && <Gauge share={stat.value / stat.of} />}
              {stat.pinned && (
                <IconButton
                  icon={PinOff}
                  label={`Let the rules set ${stat.label} again`}
                  disabled={!editable}
                  onClick={() => set(stat, null)}
                />
              )}
            </span>
            {stat.is_switch ? (
              <input
                id={prefix + stat.key}
                name={stat.key}
                type="checkbox"
                checked={stat.value === 1}
                disabled={!editable}
                onClick={(event) => {
                  // The box shows what the table says, so a refused change leaves it as it was.
                  event.preventDefault();
                  set(stat, 1 - stat.value);
                }}
              />
            ) : (
              <input
                id={prefix + stat.key}
                name={stat.key}
                type="number"
                required
                min={stat.min}
                max={stat.max}
                value={stat.value}
                readOnly={!editable}
                onChange={({ currentTarget }) => commit(stat, currentTarget)}
              />
            )}
            <span class="soft">{stat.of !== null && `/ ${stat.of}`}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
