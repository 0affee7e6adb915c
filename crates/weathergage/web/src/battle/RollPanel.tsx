import { Dices } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../format";
import type { RollAnswer, RollPrompt } from "../protocol";
import { once } from "../ui/hooks";
import { useTable } from "./table";

/** Asks for a roll of real dice. It is not modal, so that the chart and the log stay in reach. */
export function RollPanel({ roll }: { roll: RollPrompt }) {
  const table = useTable();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const answer = (answer: RollAnswer) => table.command({ kind: "roll", roll: roll.id, answer });
  const submit = (event: SubmitEvent) => answer({ kind: "typed", values: typedDice(event) });
  return (
    <div class="panel dock-panel roll" role="dialog" aria-labelledby="roll-title" aria-describedby="roll-dice">
      <h2 id="roll-title">
        <Dices aria-hidden="true" /> {roll.who}, {roll.why}
      </h2>
      <form ref={form} class="dock-row" onSubmit={submit}>
        <p id="roll-dice">
          <strong>Roll {roll.dice}</strong>
          <small class="soft">{roll.modifier && `The table adds the rest: ${roll.modifier}`}</small>
        </p>
        <DiceInputs {...roll} />
        <button type="submit" class="primary">
          Enter
        </button>
        <button type="button" onClick={once(() => answer({ kind: "auto" }))}>
          Roll for me
        </button>
        <button type="button" onClick={once(() => answer({ kind: "auto-rest" }))}>
          Roll the rest
        </button>
      </form>
      {roll.provisional.length > 0 && (
        <ul class="provisional" aria-label="So far">
          {roll.provisional
            .flatMap((line) => [line, ...line.details])
            .slice(-4)
            .map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
        </ul>
      )}
    </div>
  );
}

export function DiceInputs({ entries, min, max }: Pick<RollPrompt, "entries" | "min" | "max">) {
  return (
    <>
      {range(entries).map((index) => (
        <input
          key={index}
          name="die"
          type="number"
          inputMode="numeric"
          required
          min={min}
          max={max}
          placeholder={`${min}–${max}`}
          aria-label={entries > 1 ? `Die ${index + 1}` : "Your roll"}
        />
      ))}
    </>
  );
}

/** What a form with `DiceInputs` was submitted with. */
export function typedDice(event: SubmitEvent): number[] {
  event.preventDefault();
  return new FormData(event.target as HTMLFormElement).getAll("die").map(Number);
}
