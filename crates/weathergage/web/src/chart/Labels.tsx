import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../format";
import type { Point, ShipId } from "../protocol";
import { Flag, sideClass } from "../ui/Flag";
import { Gauge } from "../ui/Gauge";
import { useCamera } from "./camera";
import { CROWD, MARKER_LENGTH } from "./Fleet";
import { onSea } from "./geometry";
import { type Label as Measured, placeLabels } from "./labelling";
import type { Drawn } from "./ShipArt";

interface Props {
  ships: Drawn[];
  /** Points of the sea to leave uncovered, such as a handle. */
  avoid?: Point[];
  /** Ships whose labels are never left out of a crowd. */
  foremost: (ShipId | undefined)[];
  onSelect: (ship: ShipId) => void;
  /** More to show under a ship's name. */
  extra: (ship: Drawn) => ComponentChildren;
}

/** Each ship's name beside her, clear of the other ships and labels. In a crowd, those that find no room are left out. */
export function Labels({ ships, avoid = [], foremost, onSelect, extra }: Props) {
  const camera = useCamera();
  const crowded = ships.length > CROWD;
  const layer = useRef<HTMLDivElement>(null);
  const directions = useRef(new Map<ShipId, number>());

  const place = () => {
    const { k } = camera.transform.value;
    const labels = ships
      .map(({ id, pose, look }, index) => {
        const element = layer.current?.children[index] as HTMLElement;
        const radius = Math.max(look.beam * k, MARKER_LENGTH / 2) + 4;
        const hull = [-0.42, -0.21, 0, 0.21, 0.42].map((along) => ({
          ...camera.toScreen(onSea(pose, { x: 0, y: along * look.length })),
          radius,
        }));
        const { offsetWidth: width, offsetHeight: height } = element;
        const yields: Measured["yields"] = element.querySelector(".shot") ? "to labels" : "to all";
        return {
          yields: crowded && !foremost.includes(id) ? yields : undefined,
          id,
          element,
          width,
          height,
          hull,
          center: camera.toScreen(pose),
          direction: directions.current.get(id),
        };
      })
      .sort((a, b) => Number(!!a.yields) - Number(!!b.yields) || b.height - a.height);
    const places = placeLabels(
      labels,
      camera.clear.value,
      avoid.map((point) => ({ ...camera.toScreen(point), radius: 22 })),
      [...document.querySelectorAll(".compass, .chart-tools, .scale")].map((fixture) =>
        fixture.getBoundingClientRect(),
      ),
    );
    labels.forEach(({ id, element }, index) => {
      const place = places[index];
      element.style.visibility = place ? "" : "hidden";
      if (!place) return;
      directions.current.set(id, place.direction);
      element.style.translate = `${Math.round(place.box.left)}px ${Math.round(place.box.top)}px`;
    });
  };
  // Places depend on sizes, which are known only once the labels are in the page. Panning moves them and redraws none.
  useLayoutEffect(() => effect(place));

  return (
    <div ref={layer} class="labels">
      {ships.map((ship) => (
        <Label key={ship.id} ship={ship} brief={crowded && !foremost.includes(ship.id)} onSelect={onSelect}>
          {extra(ship)}
        </Label>
      ))}
    </div>
  );
}

export function Label({
  ship,
  brief,
  onSelect,
  children,
}: Pick<Props, "onSelect"> & { ship: Drawn; brief?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes("label", sideClass(ship.side), ship.in_fight === false && "out", brief && "brief")}>
      <button type="button" class="label-name" onClick={() => onSelect(ship.id)}>
        <Flag side={ship.side} />
        <span class="ship-name">{ship.name}</span>
        {ship.hull !== undefined && ship.in_fight && <Gauge share={ship.hull} label="hull" />}
      </button>
      {children}
    </div>
  );
}
