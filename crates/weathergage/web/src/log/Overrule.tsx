import { Gavel } from "lucide-preact";
import { useState } from "preact/hooks";
import { DiceInputs, typedDice } from "../battle/RollPanel";
import { useTable } from "../battle/table";
import type { Rolled, StepId } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";

/** Lets the GM say what one roll showed. */
export function Overrule({ step, roll, text }: { step: StepId; roll: Rolled; text: string }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const submit = (event: SubmitEvent) => {
    table.replay.value = undefined;
    table.command({ kind: "overrule", step, roll: roll.index, values: typedDice(event) });
    setOpen(false);
  };
  return (
    <>
      <IconButton icon={Gavel} label="Overrule this roll" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Overrule a roll" onClose={() => setOpen(false)}>
          <form class="order-form" onSubmit={submit}>
            <p>{text}</p>
            <div class="dock-row overrule">
              It shows <DiceInputs {...roll} />
            </div>
            <p class="soft">The step is played again with this roll. Every step after it is dropped.</p>
            <button type="submit" class="primary">
              Overrule
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
