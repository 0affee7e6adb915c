import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CompassRose } from "../chart/CompassRose";
import { followDrag } from "../chart/drag";
import { departed, onTheWater } from "../chart/Fleet";
import { clamp } from "../chart/geometry";
import type { Drawn } from "../chart/ShipArt";
import type { Ground, ShipId, Wind } from "../protocol";
import { Edge } from "./Edge";
import { axisOf, type Berth, berthsOf, drawnLength, gradeOf, HEIGHT_OF_A_SHIP, type Span, spanOf } from "./layout";
import { Pennants } from "./Pennants";
import { Reaches } from "./Reaches";
import { Afloat, liftOf, Squadron, Swell } from "./Seascape";

/** The share of the sky that ships may fill; labels have the rest. */
const HEADROOM = 0.5;

interface Props {
  ground: Ground;
  wind?: Wind;
  ships: Drawn[];
  /** The ruler counts from this ship, and shows her weapons' reach. */
  focus?: ShipId;
  /** Where a move would take her. */
  ghost?: number;
  selected?: ShipId;
  onSelect: (ship: ShipId) => void;
  /** More to show under a ship's name. */
  extra: (ship: Drawn) => ComponentChildren;
  movable?: (ship: ShipId) => boolean;
  onPlace?: (ship: ShipId, place: number) => void | Promise<void>;
  /** Something was dragged in from outside. */
  onDrop?: (data: string, place: number) => void;
  /** SVG over the ships, in pixels from the waterline. */
  children?: (berths: Berth[], scale: number) => ComponentChildren;
}

/** A battle without a map: ships from the side, over a ruler of ranges. It takes a `.table` grid's `clear` area. */
export function Ruler({ ground, focus, ghost, selected, onSelect, extra, ...props }: Props) {
  const sky = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(sky);
  // The ruler holds still under a drag.
  const [drag, setDrag] = useState<{ id: ShipId; x: number; span: Span }>();
  const ships = useWestToEast(
    props.ships
      .filter((ship) => !departed(ship))
      .map((ship) => (ship.id === drag?.id ? { ...ship, pose: { ...ship.pose, x: drag.x } } : ship)),
  );
  const places = ships.map((ship) => ship.pose.x);
  const span = drag?.span ?? spanOf(ground, places);
  const axis = axisOf(span, width);
  const { berths, scale } = berthsOf(ships, axis, height * HEADROOM);
  const origin = berths.find(({ ship }) => ship.id === focus) ?? berths.find(({ ship }) => onTheWater(ship));
  const from = ghost ?? origin?.ship.pose.x ?? 0;

  const placeUnder = ({ clientX }: MouseEvent) => {
    const { snap } = gradeOf(ground);
    const x = clamp(clientX - (sky.current?.getBoundingClientRect().left ?? 0), 0, width);
    return Math.round(axis.placeOf(x) / snap) * snap;
  };
  const grab = ({ id }: Drawn, down: PointerEvent) => {
    if (!props.movable?.(id)) return onSelect(id);
    if (id !== selected) onSelect(id);
    followDrag(
      down,
      (event) => setDrag({ id, x: placeUnder(event), span }),
      async (event) => {
        await props.onPlace?.(id, placeUnder(event));
        setDrag(undefined);
      },
    );
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    props.onDrop?.(event.dataTransfer?.getData("text/plain") ?? "", placeUnder(event));
  };

  const mastheads = berths.map(({ ship }) => drawnLength(ship) * scale * HEIGHT_OF_A_SHIP + liftOf(ship, scale));
  return (
    <section
      class="ruler"
      aria-label="The range ruler"
      onDragOver={(event) => props.onDrop && event.preventDefault()}
      onDrop={drop}
    >
      {ground.kind === "line" && <CompassRose wind={props.wind} />}
      <div ref={sky} class="ruler-sky">
        <svg aria-hidden="true">
          {width > 0 && (
            <g transform={`translate(0 ${height})`}>
              {origin && from !== origin.ship.pose.x && (
                <g class="ruler-ghost">
                  <Afloat
                    berth={{ ship: origin.ship, x: axis.xOf(from), facing: Math.sign(from - origin.ship.pose.x) }}
                    scale={scale}
                  />
                </g>
              )}
              <Squadron berths={berths} scale={scale} selected={selected} onGrab={grab} />
              <Swell from={-innerWidth} to={innerWidth} depth={innerHeight} />
              <Edge ground={ground} axis={axis} origin={from} berths={berths} />
              {props.children?.(berths, scale)}
            </g>
          )}
        </svg>
        <Pennants
          berths={berths}
          width={width}
          mastheads={Math.max(0, ...mastheads)}
          onSelect={onSelect}
          extra={extra}
        />
      </div>
      <div class="ruler-water">
        {origin && <Reaches ground={ground} axis={axis} ship={origin.ship} from={from} ways={waysOf(origin, berths)} />}
      </div>
    </section>
  );
}

/** The sides of her on which there are enemies. */
function waysOf({ ship, x, facing }: Berth, berths: Berth[]) {
  const enemies = berths.filter((other) => other.ship.side !== ship.side && onTheWater(other.ship));
  return enemies.length > 0 ? [...new Set(enemies.map((other) => Math.sign(other.x - x)))] : [facing];
}

function useSize(element: { current: HTMLElement | null }) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = () => setSize({ width: box.offsetWidth, height: box.offsetHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Ships that come to share a place keep the order in which they met. */
function useWestToEast(ships: Drawn[]) {
  const order = useRef<ShipId[]>([]);
  const rank = (ship: Drawn) => order.current.indexOf(ship.id);
  const sorted = ships.toSorted((a, b) => a.pose.x - b.pose.x || rank(a) - rank(b));
  order.current = sorted.map(({ id }) => id);
  return sorted;
}
