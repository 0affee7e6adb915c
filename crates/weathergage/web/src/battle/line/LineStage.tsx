import { useGliding } from "../../chart/motion";
import { Ruler } from "../../ruler/Ruler";
import { Fuses } from "../../sheet/Troubles";
import { Target } from "../map/Target";
import { useTable } from "../table";
import { Volleys } from "./Volleys";
import "./line.css";

/** The stage of a battle that is fought without a map. */
export function LineStage() {
  const table = useTable();
  const { view } = table;
  const decision = table.decision.value;
  const selected = table.selected.value;
  const course = decision?.offers.moves.find((move) => move === table.steered.value);
  return (
    <Ruler
      ground={view.ground}
      wind={view.wind}
      ships={useGliding(view.ships)}
      focus={course ? decision?.ship : (selected ?? decision?.ship)}
      ghost={course?.pose.x}
      selected={selected}
      onSelect={(id) => table.select(id)}
      extra={(ship) => (
        <>
          <Fuses sheet={ship.sheet} />
          <Target ship={ship} />
        </>
      )}
      movable={(id) => table.placing.value && id === selected}
      onPlace={(ship, x) => table.give("gm", { do: "place", ship, x })}
    >
      {(berths, scale) => (
        <Volleys lines={table.replay.value?.lines ?? table.session.news.value} berths={berths} scale={scale} />
      )}
    </Ruler>
  );
}
