import { classes } from "../format";
import type { Pose, SideId, Zone } from "../protocol";
import { sideClass } from "../ui/Flag";
import { useCamera } from "./camera";
import { onSea, placed, polyline } from "./geometry";
import { ARC_ANGLES } from "./ShipArt";

/** Where a ship's weapons would reach from a pose, each band named at its far edge. */
export function Zones({ zones, pose, side }: { zones: Zone[]; pose: Pose; side: SideId }) {
  const scale = useCamera().scale.value;
  return (
    <g class={`zones ${sideClass(side)}`}>
      {zones.map((zone, index) => {
        const angle = ARC_ANGLES[zone.arc ?? "fore"];
        const out = onSea({ x: 0, y: 0, heading: angle }, { x: 0, y: 1 });
        const reach = Math.max(...zone.outline.map((point) => point.x * out.x + point.y * out.y));
        const inset = reach - 12 / scale;
        const edge = onSea(pose, { x: out.x * inset, y: out.y * inset });
        const upright = ((pose.heading + angle + 90) % 180) - 90;
        return (
          <g key={index}>
            <path
              class={classes("zone", zone.long && "long", zone.ready && "ready")}
              d={`${polyline(zone.outline)}z`}
              transform={placed(pose)}
            />
            {reach * scale > 110 && (
              <text transform={`${placed({ ...edge, heading: upright })} scale(${1 / scale})`}>{zone.label}</text>
            )}
          </g>
        );
      })}
    </g>
  );
}
