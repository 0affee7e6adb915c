import { Flame } from "lucide-preact";
import { capitalized, classes, range } from "../format";
import type { Picture, Section, ShipView } from "../protocol";
import { Deck, squaresOf } from "./Deck";

/** Boxes in tens, with the first so many crossed out. */
export function Boxes({ of, marked }: { of: number; marked: number }) {
  return (
    <span class="print-boxes">
      {range(Math.ceil(of / 10)).map((ten) => (
        <span key={ten}>
          {range(Math.min(10, of - ten * 10)).map((unit) => (
            <i key={unit} class={classes(ten * 10 + unit < marked && "marked")} />
          ))}
        </span>
      ))}
    </span>
  );
}

export function DamageRecord({ ship, picture }: { ship: ShipView; picture: Picture }) {
  switch (picture.kind) {
    case "sections":
      return <Sections plan={picture} />;
    case "tracks":
      return (
        <>
          <h3>Damage tracks</h3>
          <table class="print-tracks">
            <tbody>
              {picture.tracks.map(({ label, results }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {results.map(({ label: result, of, marked }) => (
                    <td key={result}>
                      {of > 0 && capitalized(result)}
                      <Boxes of={of} marked={marked} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      );
    case "troubles":
      return (
        <>
          <h3>Leaks and fires</h3>
          {picture.troubles.map(({ label, threat, remedy }) => (
            <p key={label}>
              <b>{label}.</b> {threat}. {remedy}.
            </p>
          ))}
        </>
      );
    case "deck": {
      const { columns, rows } = squaresOf(ship.look);
      return (
        <>
          <h3>
            Deck <small>5-ft squares, bow to the right.</small>
          </h3>
          <svg class="print-deck" viewBox={`0 0 ${rows} ${columns}`} role="img" aria-label="Her deck and its fires">
            <g transform={`translate(${rows} 0) rotate(90)`}>
              <Deck ship={ship} bare />
            </g>
          </svg>
        </>
      );
    }
  }
}

function Sections({ plan: { along, across, sections, masts } }: { plan: Picture & { kind: "sections" } }) {
  const perDeck = along * across;
  const decks = range(Math.ceil(sections.length / perDeck)).reverse();
  return (
    <>
      <h3>
        Hull and masts <small>Bow to the right, top deck first. A figure is what a damaged part has left.</small>
      </h3>
      <div class="print-sections" style={{ "--along": Math.min(along, sections.length) }}>
        {masts.length > 0 && (
          <div class="print-masts">
            {masts.map((mast, index) => (
              <Part key={index} name={`Mast ${index + 1} (${mast.hp?.[1]})`} part={mast} />
            ))}
          </div>
        )}
        {decks.map((deck) => (
          <div key={deck}>
            {sections.slice(deck * perDeck, (deck + 1) * perDeck).map((section, place) => (
              <Part key={place} name={String(deck * perDeck + place + 1)} part={section} />
            ))}
          </div>
        ))}
      </div>
      <p>Each section has {sections[0]?.hp?.[1]} hit points when it is whole.</p>
    </>
  );
}

function Part({ name, part: { state, hp, burning } }: { name: string; part: Section }) {
  return (
    <span class={classes("print-part", state === "destroyed" && "marked")}>
      <small>{name}</small>
      {burning && <Flame aria-label="burning" />}
      {hp && hp[0] > 0 && hp[0] < hp[1] && <b>{hp[0]}</b>}
    </span>
  );
}
