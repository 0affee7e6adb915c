import { useMemo } from "preact/hooks";
import type { Failure } from "../api";
import { Chart } from "../chart/Chart";
import { Camera } from "../chart/camera";
import { Fleet } from "../chart/Fleet";
import { berth } from "../chart/geometry";
import { Handles, knobOf, snapped } from "../chart/Handles";
import { Labels } from "../chart/Labels";
import type { Drawn } from "../chart/ShipArt";
import { Zones } from "../chart/Zones";
import type { BattleView, ClassCard, Point, RulesGuide } from "../protocol";
import { draft, editShip, sidesOf } from "./draft";

/** The water in view before there are ships to frame. */
const OPEN_WATER = [
  { x: -220, y: -160 },
  { x: 220, y: 160 },
];

interface Props {
  guide: RulesGuide;
  /** The engine's view of the draft when it was last found sound. */
  checked?: BattleView;
  problem?: Failure;
  selected?: number;
  onSelect: (ship: number) => void;
  onAdd: (card: ClassCard, at: Point) => void;
}

export function DraftChart({ guide, checked, problem, selected, onSelect, onAdd }: Props) {
  const camera = useMemo(() => new Camera(), []);
  const scale = camera.scale.value;
  const sides = sidesOf(draft.value.ships);
  const cardOf = (id: string) => guide.classes.find((card) => card.id === id);
  const ships = draft.value.ships.flatMap(({ name, side, pose, class: id }, index): Drawn[] => {
    const known = checked?.ships.find((ship) => ship.id === index && ship.name === name);
    const look = known?.look ?? cardOf(id)?.look;
    return look
      ? [{ id: index, name, side: sides.indexOf(side), pose, look, zones: known?.zones, altitude: known?.altitude }]
      : [];
  });
  const chosen = ships.find((ship) => ship.id === selected);

  const drop = (id: string, at: Point) => {
    const card = cardOf(id);
    if (card) onAdd(card, snapped(at));
  };
  const note = (ship: Drawn) =>
    problem?.detail.ship === ship.id ? (
      <p class="label-problem">{problem.message}</p>
    ) : (
      <p class="label-state">{draft.value.ships[ship.id]?.bot ? "a bot commands" : "a person commands"}</p>
    );

  return (
    <Chart
      camera={camera}
      action={[...OPEN_WATER, ...ships.flatMap((ship) => berth(ship.pose, ship.look))]}
      wind={checked?.wind}
      onDrop={drop}
      labels={<Labels ships={ships} avoid={chosen && [knobOf(chosen, scale)]} onSelect={onSelect} extra={note} />}
    >
      {chosen?.zones && <Zones zones={chosen.zones} pose={chosen.pose} side={chosen.side} />}
      <Fleet ships={ships} scale={scale} selected={selected} />
      {ships.map((ship) => (
        <Handles
          key={ship.id}
          ship={ship}
          turnable={ship === chosen}
          onGrab={() => onSelect(ship.id)}
          onMove={(pose) => {
            // The chart must hold still under a drag.
            camera.takeOver();
            editShip(ship.id, { pose });
          }}
          onDrop={() => {
            camera.following.value = true;
          }}
        />
      ))}
    </Chart>
  );
}
