import { Trash2, X } from "lucide-preact";
import { Fragment } from "preact";
import { Entries } from "../forms/Entries";
import { Fields } from "../forms/Fields";
import { isOfHerEntry, partsOf } from "../forms/shipParts";
import { TextField } from "../forms/TextField";
import type { Values } from "../forms/values";
import { Weapons } from "../forms/Weapons";
import type { Field, RulesGuide } from "../protocol";
import { Flag } from "../ui/Flag";
import { IconButton } from "../ui/IconButton";
import { cardOf, type DraftShip, draft, editShip, groundOf, removeShip, sidesOf } from "./draft";
import { field, POSE_FIELDS } from "./fields";
import { ShipHeroes } from "./ShipHeroes";

interface Props {
  guide: RulesGuide;
  index: number;
  ship: DraftShip;
  onClose: () => void;
}

export function ShipEditor({ guide, index, ship, onClose }: Props) {
  const card = cardOf(guide, ship.class);
  const isAMonster = !!card?.look.figure;
  const sides = sidesOf(draft.value.ships);
  const change = (part: Partial<DraftShip>) => editShip(index, part);
  const remove = () => {
    removeShip(index);
    onClose();
  };
  const bots = guide.bots.filter(({ word }) => word !== "person").map((bot) => ({ ...bot, label: `${bot.label} bot` }));
  const commander = field(
    "bot",
    "Commanded by",
    { kind: "choice", options: [{ value: "", word: "person", label: "A person" }, ...bots] },
    "",
  );
  const fields = card?.fields ?? [];
  const entry = fields.filter(isOfHerEntry);
  const settings = (fields: Field[]) => (
    <Fields fields={fields} values={ship.settings} onChange={(settings) => change({ settings })} />
  );
  return (
    <section class="panel editor" aria-label="The ship">
      <header class="panel-head">
        <h2>
          <Flag side={sides.indexOf(ship.side)} /> {card?.name}
        </h2>
        <IconButton icon={Trash2} label="Remove this ship" onClick={remove} />
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div class="editor-body">
        <div class="fields">
          <TextField label="Name" value={ship.name} onChange={(name) => change({ name })} />
          <TextField label="Side" list="sides" value={ship.side} onChange={(side) => change({ side })} />
          <datalist id="sides">
            {sides.map((side) => (
              <option key={side} value={side} />
            ))}
          </datalist>
        </div>
        <Fields
          fields={[commander]}
          values={{ bot: ship.bot }}
          onChange={({ bot }) => change({ bot: bot || undefined })}
        />
        {settings(entry.filter(({ key }) => key === "keep"))}
        <details>
          <summary>Position and arrival</summary>
          <Fields
            fields={POSE_FIELDS[groundOf(draft.value, guide).kind]}
            values={ship.pose}
            onChange={({ x, y, heading }) =>
              change({ pose: { x: Number(x ?? 0), y: Number(y ?? 0), heading: Number(heading) } })
            }
          />
          {settings(entry.filter(({ key }) => key !== "keep"))}
        </details>
        <details>
          <summary>{isAMonster ? "Figures" : "Crew and hull"}</summary>
          {partsOf(fields)
            .toSorted((a, b) => Number(b.part === "Crew") - Number(a.part === "Crew"))
            .map(({ part, fields }) => (
              <Fragment key={part}>
                {!isAMonster && <h3 class="rubric">{part}</h3>}
                {settings(fields)}
              </Fragment>
            ))}
        </details>
        {isAMonster ? (
          <Entries
            title="Attacks"
            noun="way to attack"
            entries={ship.weapons ?? (card.armament as Values[])}
            fresh={{ name: "bite" }}
            onChange={(weapons) => change({ weapons })}
          >
            {(attack, update) => (
              <Fields
                fields={[field("name", "Attack", { kind: "text" }, "attack"), ...guide.attack]}
                values={attack}
                onChange={update}
              />
            )}
          </Entries>
        ) : (
          <>
            <Weapons
              guide={guide}
              weapons={ship.weapons ?? (card?.armament as Values[])}
              onChange={(weapons) => change({ weapons })}
            />
            <ShipHeroes guide={guide} heroes={ship.heroes} onChange={(heroes) => change({ heroes })} />
          </>
        )}
      </div>
    </section>
  );
}
