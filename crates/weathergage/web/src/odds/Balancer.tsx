import { Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import type { Balance, JsonValue, Source } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Chance } from "./Chance";
import "./odds.css";

const DELAY_MS = 400;

interface Props {
  source: Source;
  sides: string[];
  /** Given the whole scenario with a proposal's changes made. */
  onAdopt: (scenario: JsonValue) => void;
}

/** A button that opens the balancer. */
export function Balancer({ onAdopt, ...props }: Props) {
  const [open, setOpen] = useState(false);
  const adopt = (scenario: JsonValue) => {
    setOpen(false);
    onAdopt(scenario);
  };
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        <Scale aria-hidden="true" /> Balance it
      </button>
      {open && (
        <Dialog title="Balance the battle" onClose={() => setOpen(false)}>
          <Search {...props} onAdopt={adopt} />
        </Dialog>
      )}
    </>
  );
}

function Search({ source, sides, onAdopt }: Props) {
  const [side, setSide] = useState(sides[0] ?? "");
  const [percent, setPercent] = useState(70);
  const found = useLoaded((signal) => api.balance(source, side, percent / 100, signal), `${side} ${percent}`, DELAY_MS);
  return (
    <div class="balancer" aria-busy={found.stale}>
      <div class="fields">
        <label class="field">
          Side
          <select value={side} onChange={({ currentTarget }) => setSide(currentTarget.value)}>
            {sides.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Should win {percent}%
          <input
            type="range"
            min={5}
            max={95}
            step={5}
            value={percent}
            onInput={({ currentTarget }) => setPercent(currentTarget.valueAsNumber)}
          />
        </label>
      </div>
      <div aria-live="polite">
        {found.stale && <p class="soft">Trying other enemies, a few thousand battles each…</p>}
        {!found.stale && found.failure && <Problem failure={found.failure} />}
        {!found.stale && found.value && <Proposals balance={found.value} onAdopt={onAdopt} />}
      </div>
    </div>
  );
}

function Proposals({ balance, onAdopt }: { balance: Balance; onAdopt: Props["onAdopt"] }) {
  return (
    <>
      <p>
        As it stands, the chance for {balance.side} is <Chance odds={balance.present} />. {balance.summary}
      </p>
      <ul class="options">
        {balance.proposals.map(({ changes, odds, scenario }) => (
          <li key={changes.join()}>
            <button type="button" title="Make these changes" onClick={() => onAdopt(scenario)}>
              <Chance odds={odds} />
              <span>
                {changes.length === 0 && "Leave it as it is."}
                {changes.map((change) => (
                  <span key={change}>{change}</span>
                ))}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
