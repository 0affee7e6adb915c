import { Pencil, Trash2 } from "lucide-preact";
import { percent } from "../format";
import type { Values } from "../forms/values";
import type { EncounterTable, Form } from "../protocol";
import { IconButton } from "../ui/IconButton";
import { OrderButton } from "./OrderDialog";
import { formOf, useOrders } from "./orders";

export function Encounters({ table: { rules, encounters }, forms }: { table: EncounterTable; forms: Form[] }) {
  const orders = useOrders();
  const own = forms.filter((form) => (form.order as Values).rules === rules.id);
  const [weigh, write, drop] = ["weigh", "write-encounter", "drop-encounter"].map((word) => formOf(own, word));
  const total = encounters.reduce((sum, { weight }) => sum + weight, 0);
  if (!weigh || !write || !drop) return null;
  return (
    <details class="panel encounters">
      <summary>Encounters at sea, for {rules.game}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Encounter</th>
            <th scope="col">Weight</th>
            <th scope="col">Share</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {encounters.map((entry, encounter) => (
            <tr key={entry.title}>
              <th scope="row">{entry.title}</th>
              <td>
                <input
                  type="number"
                  min={0}
                  aria-label={`Weight of ${entry.title}`}
                  value={entry.weight}
                  onChange={({ currentTarget }) =>
                    orders.giveAtOnce(weigh, { encounter, weight: currentTarget.valueAsNumber })
                  }
                />
              </td>
              <td>{percent(entry.weight / (total || 1))}</td>
              <td>
                <IconButton
                  icon={Pencil}
                  label={`Edit ${entry.title}`}
                  onClick={() => orders.open(write, { ...entry, encounter })}
                />
                <IconButton
                  icon={Trash2}
                  label={`Drop ${entry.title}`}
                  onClick={() => orders.open(drop, { encounter })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <OrderButton form={write} preset={{ scenario: encounters[0]?.scenario }} />
        <OrderButton form={formOf(own, "usual-encounters")} />
      </div>
    </details>
  );
}
