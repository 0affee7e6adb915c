import { useEffect, useMemo } from "preact/hooks";
import { Chart } from "../chart/Chart";
import { Camera } from "../chart/camera";
import { Fleet } from "../chart/Fleet";
import { berth } from "../chart/geometry";
import { Handles, knobOf, snapped } from "../chart/Handles";
import { Labels } from "../chart/Labels";
import type { Drawn } from "../chart/ShipArt";
import { Zones } from "../chart/Zones";
import type { Point } from "../protocol";
import { DraftCoast } from "./coast/DraftCoast";
import { goals, shores } from "./coast/edits";
import { Pen } from "./coast/Pen";
import { hasAMark, markOf, tool } from "./coast/setting";
import { cardOf, draft, editShip } from "./draft";
import { type DraftStage, drawnShips, Note, windOf } from "./stage";

/** The water in view before there are ships to frame. */
const OPEN_WATER = [
  { x: -220, y: -160 },
  { x: 220, y: 160 },
];

export function DraftChart(stage: DraftStage) {
  const { guide, problem, selected, onSelect, onAdd } = stage;
  const camera = useMemo(() => new Camera(), []);
  const scale = camera.scale.value;
  const ships = drawnShips(stage);
  const chosen = ships.find((ship) => ship.id === selected);

  const drop = (id: string, at: Point) => {
    const card = cardOf(guide, id);
    if (card) onAdd(card, snapped(at));
  };
  const { map } = draft.value;
  const coast = [
    ...shores().flatMap(({ outline }) => outline),
    ...goals()
      .filter(hasAMark)
      .map((goal) => markOf(goal).center),
    ...(map ? [-0.5, 0.5].map((share) => ({ x: map.center.x + share * map.width, y: map.center.y })) : []),
  ];
  // Drawing holds the chart still, but a new mark or map must come into view.
  useEffect(() => {
    camera.following.value = true;
    camera.follow([...OPEN_WATER, ...coast, ...ships.map(({ pose }) => pose)]);
  }, [goals().length, map?.image, map?.width]);
  const note = (ship: Drawn) => <Note ship={ship} problem={problem} />;

  return (
    <Chart
      camera={camera}
      action={[...OPEN_WATER, ...coast, ...ships.flatMap((ship) => berth(ship.pose, ship.look))]}
      wind={windOf(stage)}
      onDrop={drop}
      labels={
        <Labels
          foremost={[selected, stage.problem?.detail.ship ?? undefined]}
          ships={ships}
          avoid={chosen && [knobOf(chosen, scale)]}
          onSelect={onSelect}
          extra={note}
        />
      }
    >
      <DraftCoast guide={guide} flawed={problem?.detail.shore} />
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
      {tool.value && <Pen key={tool.value} held={tool.value} />}
    </Chart>
  );
}
