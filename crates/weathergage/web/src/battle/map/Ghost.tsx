import { useMemo } from "preact/hooks";
import { useCamera } from "../../chart/camera";
import { useDrag } from "../../chart/drag";
import { bowOf, placed, polyline } from "../../chart/geometry";
import { Knob } from "../../chart/Handles";
import { hullPath } from "../../chart/ShipArt";
import { classes } from "../../format";
import type { MoveOffer, Point, ShipView } from "../../protocol";
import { sideClass } from "../../ui/Flag";
import { nearestByBow, reachableWater } from "../steering";
import { useTable } from "../table";

interface Props {
  ship: ShipView;
  moves: MoveOffer[];
}

function useSteering({ ship, moves }: Props) {
  const table = useTable();
  return (bow: Point) => {
    table.steered.value = nearestByBow(moves, ship.look, bow);
  };
}

/** The water that her bow can reach, with a dot for each offered move. Pressing on it steers the ghost there. */
export function Reach({ ship, moves }: Props) {
  const camera = useCamera();
  const steer = useSteering({ ship, moves });
  const drag = useDrag({ move: steer });
  const { water, dots } = useMemo(
    () => ({
      water: reachableWater(moves, ship.pose, ship.look)
        .filter((outline) => outline.length > 0)
        .map((outline) => `${polyline(outline)}z`)
        .join(""),
      dots: moves.map((move) => `${polyline([bowOf(move.pose, ship.look)])}h0`).join(""),
    }),
    [moves],
  );
  return (
    <g
      class="grip reach"
      onPointerDown={(event) => {
        steer(camera.toSea(event));
        drag(event);
      }}
    >
      <path class="reach-water" d={water} />
      <path class="reach-dots" d={dots} />
    </g>
  );
}

/** Where she would end the move, to be dragged by the hull or by the knob at the bow. */
export function Ghost({ ship, move, moves }: Props & { move: MoveOffer }) {
  const steered = useTable().steered.value === move;
  const steer = useSteering({ ship, moves });
  const bow = bowOf(move.pose, ship.look);
  const drag = useDrag({ move: (at, start) => steer({ x: bow.x + at.x - start.x, y: bow.y + at.y - start.y }) });
  return (
    <g class={classes("ghost", sideClass(ship.side), steered && "steered", move.warning && "warned")}>
      <path class="course" d={polyline(move.path)} />
      <path class="grip ghost-hull" d={hullPath(ship.look)} transform={placed(move.pose)} onPointerDown={drag} />
      <Knob at={{ ...bow, heading: move.pose.heading }} onPointerDown={drag} />
    </g>
  );
}
