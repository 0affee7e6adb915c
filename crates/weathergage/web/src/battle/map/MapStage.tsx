import { LocateFixed } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Chart } from "../../chart/Chart";
import { Camera, useCamera } from "../../chart/camera";
import { Fleet, onTheWater } from "../../chart/Fleet";
import { berth, bowOf } from "../../chart/geometry";
import { Handles, knobOf } from "../../chart/Handles";
import { Labels } from "../../chart/Labels";
import { useGliding } from "../../chart/motion";
import { Zones } from "../../chart/Zones";
import { Coast, Glimpses, Marks } from "../../coast/Coast";
import type { Pose, ShipView } from "../../protocol";
import { useShortcuts } from "../../ui/hooks";
import { IconButton } from "../../ui/IconButton";
import { useTable } from "../table";
import { Effects } from "./Effects";
import { Ghost, Reach } from "./Ghost";
import { Target } from "./Target";
import "./map.css";

/** The stage of a battle that is fought on a map. A stage fills the table behind the panels. */
export function MapStage() {
  const table = useTable();
  const { view } = table;
  const camera = useMemo(() => new Camera(), []);
  const decision = table.decision.value;
  const acting = table.ship(decision?.ship);
  const selected = table.ship(table.selected.value);
  const [dragged, setDragged] = useState<Pose>();
  const ships = useGliding(view.ships).map((ship) =>
    dragged && ship.id === selected?.id ? { ...ship, pose: dragged } : ship,
  );
  const placing = table.placing.value ? ships.find((ship) => ship.id === selected?.id) : undefined;
  const move = placing ? undefined : table.move.value;

  const bows = acting && decision ? decision.offers.moves.map(({ pose }) => bowOf(pose, acting.look)) : [];
  const afloat = view.ships.filter(onTheWater);
  const action = [
    ...(afloat.length > 0 && !view.verdict ? afloat : view.ships).flatMap((ship) => berth(ship.pose, ship.look)),
    ...bows,
    ...view.setting.glimpses,
    ...view.setting.goals.flatMap(({ place }) => place?.center ?? []),
  ];

  // A person's own framing stands until the ship that they must command is out of sight.
  useEffect(() => {
    if (!acting || camera.shows([acting.pose])) return;
    camera.following.value = true;
    camera.follow(action);
  }, [acting?.id, view.round]);

  const focus = selected ?? acting;
  const closeIn = () => {
    if (!focus) return;
    camera.takeOver();
    camera.frame([...berth(focus.pose, focus.look), ...(focus === acting ? bows : [])]);
  };
  useShortcuts({ c: closeIn });

  const place = async ({ x, y, heading }: Pose) => {
    await table.give("gm", { do: "place", ship: placing?.id ?? null, x: Math.round(x), y: Math.round(y), heading });
    setDragged(undefined);
  };

  const armed = ships.find((ship) => ship.id === focus?.id && ship.in_fight);
  const steered = move && move === table.steered.value;
  // A sample of the reachable water is enough to keep labels off it.
  const uncovered = placing
    ? [knobOf(placing, camera.scale.peek())]
    : bows.filter((_, index) => index % Math.ceil(bows.length / 24) === 0);
  return (
    <Chart
      camera={camera}
      action={action}
      wind={view.wind}
      current={view.current}
      tools={
        <IconButton icon={LocateFixed} label="Close in on the ship" shortcut="C" disabled={!focus} onClick={closeIn} />
      }
      labels={
        <Labels
          ships={ships}
          avoid={uncovered}
          foremost={[selected?.id, acting?.id, decision?.offers.shots[0]?.target]}
          onSelect={(id) => table.select(id)}
          extra={(ship) => <Target ship={ship} />}
        />
      }
    >
      <Surroundings />
      {steered && acting ? (
        <Zones zones={acting.zones} pose={move.pose} side={acting.side} />
      ) : (
        armed && <Zones zones={armed.zones} pose={armed.pose} side={armed.side} />
      )}
      {move && acting && decision && <Reach ship={acting} moves={decision.offers.moves} />}
      <Ships ships={ships} />
      {move && acting && decision && <Ghost ship={acting} move={move} moves={decision.offers.moves} />}
      {placing && <Handles ship={placing} turnable onMove={setDragged} onDrop={place} />}
      <Effects lines={table.replay.value?.lines ?? table.session.news.value} ships={view.ships} />
    </Chart>
  );
}

function Surroundings() {
  const { shores, map, goals, glimpses } = useTable().view.setting;
  const scale = useCamera().scale.value;
  return (
    <>
      <Coast shores={shores} map={map} scale={scale} />
      <Marks goals={goals} scale={scale} />
      <Glimpses glimpses={glimpses} scale={scale} />
    </>
  );
}

function Ships({ ships }: { ships: ShipView[] }) {
  const table = useTable();
  return (
    <Fleet
      ships={ships}
      scale={useCamera().scale.value}
      selected={table.selected.value}
      onSelect={(id) => table.select(id)}
    />
  );
}
