import { BookOpen, Dices, Printer, Redo2, ScrollText, Undo2, WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { Reference } from "../reference/Reference";
import { links } from "../route";
import { Dialog } from "../ui/Dialog";
import { useShortcuts } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { ThemeButton } from "../ui/ThemeButton";
import { useTable } from "./table";

export function Toolbar({ logOpen, onLog }: { logOpen: boolean; onLog: () => void }) {
  const table = useTable();
  const [rulesOpen, setRulesOpen] = useState(false);
  const live = !table.replay.value;
  const { gm, can_undo, can_redo } = table.view;
  const dice = gm.find((form) => form.word === "dice");
  const undo = () => table.command({ kind: "undo" });
  const redo = () => table.command({ kind: "redo" });
  useShortcuts({
    "mod+z": live && can_undo && undo,
    "mod+shift+z": live && can_redo && redo,
    "mod+y": live && can_redo && redo,
    l: onLog,
  });
  return (
    <nav class="toolbar panel" aria-label="The table">
      <IconButton icon={Undo2} label="Undo" shortcut="Ctrl+Z" disabled={!live || !can_undo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" shortcut="Ctrl+Y" disabled={!live || !can_redo} onClick={redo} />
      <IconButton
        icon={Dices}
        label="Roll your own dice"
        caption="Dice"
        disabled={!live || !dice}
        onClick={() => dice && table.take("gm", dice)}
      />
      <IconButton
        icon={WandSparkles}
        label="The GM’s orders"
        caption="GM"
        disabled={!live || gm.length === 0}
        onClick={() => table.open({ of: "gm", preset: { ship: table.selected.value } })}
      />
      <IconButton icon={BookOpen} label="The rules" onClick={() => setRulesOpen(true)} />
      <IconButton
        icon={Printer}
        label="Print and export"
        onClick={() => location.assign(links.print(table.session.id))}
      />
      <IconButton icon={ScrollText} label="The log" shortcut="L" pressed={logOpen} onClick={onLog} />
      <ThemeButton />
      {rulesOpen && (
        <Dialog title="The rules" wide onClose={() => setRulesOpen(false)}>
          <Reference rules={table.view.rules.id} />
        </Dialog>
      )}
    </nav>
  );
}
