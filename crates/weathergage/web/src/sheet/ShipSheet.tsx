import { Move, WandSparkles, X } from "lucide-preact";
import { Stations } from "../battle/stations/Station";
import { useTable } from "../battle/table";
import { Portrait } from "../chart/Thumbnail";
import { capitalized, headingName, signed } from "../format";
import type { Picture, Sheet, ShipView } from "../protocol";
import { Flag, sideClass } from "../ui/Flag";
import { useShortcuts } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { Batteries, Posts } from "./Crew";
import { DeckPlan } from "./DeckPlan";
import { Sections } from "./Sections";
import { Stats } from "./Stats";
import { Tracks } from "./Tracks";
import { Troubles } from "./Troubles";
import "./sheet.css";

export function ShipSheet({ ship }: { ship: ShipView }) {
  const table = useTable();
  const editable = table.view.gm.length > 0 && !table.replay.value;
  const close = () => table.select(undefined);
  useShortcuts({ escape: close });
  const facts = [
    ship.class,
    table.view.sides[ship.side],
    table.view.ground.kind === "map" && `heading ${headingName(ship.pose.heading)}`,
    ship.commander !== "person" && `${ship.commander} bot`,
  ];
  return (
    <section class={`sheet panel ${sideClass(ship.side)}`} aria-label={`${ship.name}’s sheet`}>
      <header class="panel-head">
        <h2>
          <Flag side={ship.side} /> {ship.name}
        </h2>
        {editable && (
          <>
            <IconButton
              icon={Move}
              label="Place her by dragging"
              caption="Place"
              pressed={table.placing.value}
              onClick={() => {
                table.placing.value = !table.placing.value;
              }}
            />
            <IconButton
              icon={WandSparkles}
              label="The GM’s orders for her"
              onClick={() => table.open({ of: "gm", preset: { ship: ship.id } })}
            />
          </>
        )}
        <IconButton icon={X} label="Close the sheet" shortcut="Esc" onClick={close} />
      </header>
      <div class="sheet-body">
        <p class="soft">
          {facts.filter(Boolean).join(" · ")}{" "}
          {ship.conditions.map((condition) => (
            <span key={condition} class="tag">
              {condition}
            </span>
          ))}
        </p>
        {ship.outward.map((picture) => (
          <SheetPicture key={picture.kind} ship={ship} picture={picture} editable={false} />
        ))}
        {ship.sheet && <Record ship={ship} sheet={ship.sheet} editable={editable} />}
      </div>
    </section>
  );
}

function Record({ ship, sheet, editable }: { ship: ShipView; sheet: Sheet; editable: boolean }) {
  const { stations } = useTable().view;
  // A hero whose choices are shown is named above them.
  const isChoosing = (hero: string) => editable && stations.some((view) => view.ship === ship.id && view.hero === hero);
  return (
    <>
      {sheet.pictures.every(({ kind }) => kind === "troubles") && <Likeness ship={ship} sheet={sheet} />}
      {sheet.pictures.map((picture) => (
        <SheetPicture key={picture.kind} ship={ship} picture={picture} editable={editable} />
      ))}
      <Batteries batteries={sheet.batteries} />
      <Posts posts={sheet.posts} />
      <Stats ship={ship.id} stats={sheet.stats} editable={editable} />
      {sheet.heroes.length > 0 && (
        <>
          <h3 class="rubric">Heroes</h3>
          <ul class="heroes">
            {sheet.heroes
              .filter(({ name }) => !isChoosing(name))
              .map(({ name, station, bonus }, index) => (
                <li key={index}>
                  <b>{name}</b>{" "}
                  <span class="soft">
                    {capitalized(station)} {signed(bonus)}
                  </span>
                </li>
              ))}
          </ul>
        </>
      )}
      {editable && <Stations ship={ship.id} />}
    </>
  );
}

/** For a ship or a monster whose rules keep no plan of her. */
function Likeness({ ship, sheet }: { ship: ShipView; sheet: Sheet }) {
  return (
    <figure class="deck-plan">
      <Portrait look={ship.look} state={ship} />
      <figcaption>
        <b>{sheet.headline.join(" · ")}</b>
      </figcaption>
    </figure>
  );
}

function SheetPicture({ picture, ...rest }: { ship: ShipView; picture: Picture; editable: boolean }) {
  switch (picture.kind) {
    case "sections":
      return <Sections plan={picture} {...rest} />;
    case "tracks":
      return <Tracks picture={picture} {...rest} />;
    case "troubles":
      return <Troubles troubles={picture.troubles} />;
    case "deck":
      return <DeckPlan deck={picture} {...rest} />;
  }
}
