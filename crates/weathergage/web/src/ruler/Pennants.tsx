import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Label } from "../chart/Labels";
import type { Drawn } from "../chart/ShipArt";
import { range } from "../format";
import type { ShipId } from "../protocol";
import { type Berth, spread } from "./layout";

const GAP = 6;

const total = <Key extends string>(boxes: Record<Key, number>[], key: Key) =>
  boxes.reduce((sum, box) => sum + box[key], 0);

/** Deals labels into the fewest tiers in which they fit side by side. */
function inTiers<T extends { width: number; height: number }>(labels: T[], width: number) {
  const dealt = (count: number) => range(count).map((tier) => labels.filter((_, index) => index % count === tier));
  let count = Math.min(1, labels.length);
  while (count < labels.length && dealt(count).some((tier) => total(tier, "width") > width)) count++;
  return dealt(count).map((tier) => ({ tier, height: Math.max(...tier.map(({ height }) => height)) }));
}

interface Props {
  berths: Berth[];
  width: number;
  /** Pixels from the water to the tallest masthead. */
  mastheads: number;
  onSelect: (ship: ShipId) => void;
  extra: (ship: Drawn) => ComponentChildren;
}

/** Each ship's label in the sky above her, in as many tiers as it takes to keep them apart. */
export function Pennants({ berths, width, mastheads, onSelect, extra }: Props) {
  const layer = useRef<HTMLDivElement>(null);

  // Places depend on sizes, which are known only once the labels are in the page.
  useLayoutEffect(() => {
    const sky = layer.current;
    if (!sky) return;
    const arrange = (crowded: boolean) => {
      sky.classList.toggle("crowded", crowded);
      // One that is open under the pointer is measured shut, so that the others hold still.
      sky.classList.add("measuring");
      const labels = berths.map(({ x }, index) => {
        const element = sky.children[index] as HTMLElement;
        return { element, x, width: element.offsetWidth + GAP, height: element.offsetHeight + GAP };
      });
      sky.classList.remove("measuring");
      return inTiers(labels, width + GAP);
    };
    const roomy = arrange(false);
    const tiers = total(roomy, "height") <= sky.offsetHeight - mastheads * 0.7 ? roomy : arrange(true);
    // Short of sky even so, they come down over the rigging.
    let foot = Math.max(sky.offsetHeight - mastheads, total(tiers, "height"));
    for (const { tier, height } of tiers) {
      const centers = spread(tier, width + GAP);
      tier.forEach((label, index) => {
        const left = (centers[index] ?? 0) - label.width / 2;
        label.element.style.translate = `${Math.round(left)}px ${Math.round(foot - label.height)}px`;
      });
      foot -= height;
    }
  });

  return (
    <div ref={layer} class="labels">
      {berths.map(({ ship }) => (
        <Label key={ship.id} ship={ship} onSelect={onSelect}>
          {extra(ship)}
        </Label>
      ))}
    </div>
  );
}
