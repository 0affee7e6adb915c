import { Flame, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../battle/table";
import { classes, percent, range } from "../format";
import { filled, type Values } from "../forms/values";
import type { Picture, Section, ShipView, ShotOffer } from "../protocol";
import { once } from "../ui/hooks";
import "./sections.css";

type Plan = Picture & { kind: "sections" };

/** What a press on a section or a mast does. Both count from 1, and a part that it skips has no action. */
interface Tool {
  name: string;
  hint: string;
  section: (number: number, section: Section) => (() => void) | undefined;
  mast?: (number: number, mast: Section) => (() => void) | undefined;
}

/** Her hull deck by deck, bow to the right, and her masts. One press fires at a part, or lets the GM set it. */
export function Sections({ ship, plan, editable }: { ship: ShipView; plan: Plan; editable: boolean }) {
  const tools = useTools(ship, editable);
  const [chosen, setChosen] = useState<string>();
  const [cursor, setCursor] = useState(0);
  const tool = tools.find(({ name }) => name === chosen) ?? tools[0];
  const { along, across, sections, masts } = plan;
  const decks = range(Math.ceil(sections.length / (along * across))).reverse();

  const walk = (event: KeyboardEvent) => {
    const step = { ArrowLeft: 1, ArrowRight: -1, ArrowUp: -along, ArrowDown: along }[event.key];
    if (!step) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-section="${cursor + step + 1}"]`)?.focus();
  };

  return (
    <figure class={classes("sections", along > 10 && "long")} style={{ "--along": Math.min(along, sections.length) }}>
      {masts.length > 0 && (
        <fieldset class="section-masts" aria-label="Masts">
          {masts.map((mast, index) => (
            <Part key={index} name={`Mast ${index + 1}`} part={mast} press={tool?.mast?.(index + 1, mast)} />
          ))}
        </fieldset>
      )}
      <fieldset class="section-decks" aria-label="Hull sections" onKeyDown={walk}>
        {decks.map((deck) => (
          <div key={deck} class="section-deck">
            <small class="soft">{decks.length > 1 && `Deck ${deck + 1}`}</small>
            <div class="section-grid">
              {sections.slice(deck * along * across, (deck + 1) * along * across).map((section, place) => {
                const index = deck * along * across + place;
                return (
                  <Part
                    key={index}
                    name={`Section ${index + 1}`}
                    number={index + 1}
                    part={section}
                    press={tool?.section(index + 1, section)}
                    tabIndex={index === cursor ? 0 : -1}
                    onFocus={() => setCursor(index)}
                  />
                );
              })}
            </div>
          </div>
        ))}
      </fieldset>
      <figcaption>
        {ship.sheet && <b>{ship.sheet.headline.join(" · ")}</b>}
        {tools.length > 1 && (
          <fieldset class="section-tools" aria-label="What a press does">
            {tools.map(({ name }) => (
              <button
                key={name}
                type="button"
                class="small"
                aria-pressed={name === tool?.name}
                onClick={() => setChosen(name)}
              >
                {name}
              </button>
            ))}
          </fieldset>
        )}
        {tool && <small class="soft">{tool.hint}</small>}
      </figcaption>
    </figure>
  );
}

function useTools(ship: ShipView, editable: boolean): Tool[] {
  const table = useTable();
  const decision = table.decision.value;
  const shots = decision?.offers.shots.filter(({ target }) => target === ship.id) ?? [];
  const aimedAt = (part: string) => shots.filter(({ order }) => (order as Values).aim === part);
  const [atMasts] = aimedAt("masts");
  const fire = (shot: ShotOffer, aim: Values) => () => decision && table.give(decision.id, filled(shot.order, aim));
  const guns = aimedAt("hull").map(
    (shot, index): Tool => ({
      name: index === 0 ? "Fire" : shot.aim,
      hint: `Press a section or a mast to fire at it: ${percent(shot.chance)} to hit, ${shot.likely}.`,
      section: (section, { exposed }) => (exposed ? fire(shot, { section }) : undefined),
      mast: (mast, { exposed }) => (exposed && atMasts ? fire(shot, { mast }) : undefined),
    }),
  );
  const pen: Tool = {
    name: "Edit",
    hint: "Press a section to mend, break or light it.",
    section:
      (section, { hp, burning }) =>
      () =>
        table.open({ of: "gm", only: "section", preset: { ship: ship.id, section, hp: hp?.[0], burning } }),
  };
  return editable ? [...guns, pen] : guns;
}

function Part(props: {
  name: string;
  /** A section shows only this; a mast shows its name. */
  number?: number;
  part: Section;
  press?: () => void;
  tabIndex?: number;
  onFocus?: () => void;
}) {
  const { name, number, part, press, ...rest } = props;
  const { state, hp, burning, exposed } = part;
  const facts = [state, hp && `${hp[0]} of ${hp[1]} hit points`, burning && "burning"];
  const label = `${name}: ${facts.filter(Boolean).join(", ")}`;
  const left = hp ? hp[0] / hp[1] : { sound: 1, damaged: 0.5, destroyed: 0 }[state];
  const mark = state === "destroyed" ? <X aria-hidden="true" /> : burning && <Flame aria-hidden="true" />;
  return (
    <button
      type="button"
      class={classes("part", state, burning && "burning", !exposed && "within")}
      style={{ "--left": percent(left) }}
      data-section={number}
      title={label}
      aria-label={label}
      aria-disabled={!press}
      onClick={press && once(press)}
      {...rest}
    >
      {number ? mark || number : [mark, name]}
    </button>
  );
}
