import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../format";
import type { Point, ShipId } from "../protocol";
import { Flag, sideClass } from "../ui/Flag";
import { Gauge } from "../ui/Gauge";
import { useCamera } from "./camera";
import { MARKER_LENGTH } from "./Fleet";
import { onSea } from "./geometry";
import { placeLabels } from "./labelling";
import type { Drawn } from "./ShipArt";

interface Props {
  ships: Drawn[];
  /** Points of the sea to leave uncovered, such as a handle. */
  avoid?: Point[];
  onSelect: (ship: ShipId) => void;
  /** More to show under a ship's name. */
  extra: (ship: Drawn) => ComponentChildren;
}

/** Each ship's name beside her, clear of the other ships and labels. */
export function Labels({ ships, avoid = [], onSelect, extra }: Props) {
  const camera = useCamera();
  const { k } = camera.transform.value;
  const clear = camera.clear.value;
  const layer = useRef<HTMLDivElement>(null);
  const directions = useRef(new Map<ShipId, number>());

  // Places depend on sizes, which are known only once the labels are in the page.
  useLayoutEffect(() => {
    const labels = ships
      .map(({ id, pose, look }, index) => {
        const element = layer.current?.children[index] as HTMLElement;
        const radius = Math.max(look.beam * k, MARKER_LENGTH / 2) + 4;
        const hull = [-0.42, -0.21, 0, 0.21, 0.42].map((along) => ({
          ...camera.toScreen(onSea(pose, { x: 0, y: along * look.length })),
          radius,
        }));
        const { offsetWidth: width, offsetHeight: height } = element;
        return {
          id,
          element,
          width,
          height,
          hull,
          center: camera.toScreen(pose),
          direction: directions.current.get(id),
        };
      })
      .sort((a, b) => b.height - a.height);
    const places = placeLabels(
      labels,
      clear,
      avoid.map((point) => ({ ...camera.toScreen(point), radius: 22 })),
      [...document.querySelectorAll(".compass, .chart-tools")].map((fixture) => fixture.getBoundingClientRect()),
    );
    labels.forEach(({ id, element }, index) => {
      const place = places[index];
      if (!place) return;
      directions.current.set(id, place.direction);
      element.style.translate = `${Math.round(place.box.left)}px ${Math.round(place.box.top)}px`;
    });
  });

  return (
    <div ref={layer} class="labels">
      {ships.map((ship) => (
        <Label key={ship.id} ship={ship} onSelect={onSelect}>
          {extra(ship)}
        </Label>
      ))}
    </div>
  );
}

export function Label({
  ship,
  onSelect,
  children,
}: Pick<Props, "onSelect"> & { ship: Drawn; children: ComponentChildren }) {
  return (
    <div class={classes("label", sideClass(ship.side), ship.in_fight === false && "out")}>
      <button type="button" class="label-name" onClick={() => onSelect(ship.id)}>
        <Flag side={ship.side} />
        <span class="ship-name">{ship.name}</span>
        {ship.hull !== undefined && ship.in_fight && <Gauge share={ship.hull} label="hull" />}
      </button>
      {children}
    </div>
  );
}
