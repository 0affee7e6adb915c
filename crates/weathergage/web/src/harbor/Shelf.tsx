import { useState } from "preact/hooks";
import { Thumbnail } from "../chart/Thumbnail";
import type { ScenarioCard } from "../protocol";
import { usualRules } from "../ruleSets";
import { Flag } from "../ui/Flag";

const strength = (ships: number) => ships > 1 && `(${ships} ships)`;

/** The ready scenarios, of every game or of one. */
export function Shelf({ cards, onStart }: { cards: ScenarioCard[]; onStart: (name: string) => void }) {
  const [shown, show] = useState<string>();
  const games = new Map(cards.map(({ view: { rules } }) => [rules.id, rules.game]));
  const choose = (rules?: string) => {
    show(rules);
    if (rules) usualRules.value = rules;
  };
  return (
    <section class="ready-to-sail">
      <header>
        <h2 class="rubric">Ready to sail</h2>
        {[[undefined, "Every game"], ...games].map(([rules, game]) => (
          <button key={game} type="button" class="small" aria-pressed={rules === shown} onClick={() => choose(rules)}>
            {game}
          </button>
        ))}
      </header>
      <ul class="cards">
        {cards
          .filter(({ view }) => !shown || view.rules.id === shown)
          .map((card) => (
            <Scenario key={card.name} card={card} onStart={() => onStart(card.name)} />
          ))}
      </ul>
    </section>
  );
}

function Scenario({ card: { view }, onStart }: { card: ScenarioCard; onStart: () => void }) {
  return (
    <li class="panel card">
      <Thumbnail view={view} />
      <p class="game">
        {view.rules.game} <span class="soft">· {view.rules.name}</span>
      </p>
      <h3>
        <button type="button" onClick={onStart}>
          {view.title}
        </button>
      </h3>
      <p>{view.summary}</p>
      <p class="soft card-sides">
        {view.sides.map((name, side) => (
          <span key={name}>
            <Flag side={side} /> {name} {strength(view.ships.filter((ship) => ship.side === side).length)}
          </span>
        ))}
      </p>
    </li>
  );
}
