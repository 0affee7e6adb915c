import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Label } from "../chart/Labels";
import type { Drawn } from "../chart/ShipArt";
import { range } from "../format";
import type { ShipId } from "../protocol";
import { type Berth, spread } from "./layout";

const GAP = 6;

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
    const labels = berths.map(({ x }, index) => {
      const element = sky.children[index] as HTMLElement;
      return { element, x, width: element.offsetWidth + GAP, height: element.offsetHeight + GAP };
    });
    const tiersOf = (count: number) => range(count).map((tier) => labels.filter((_, index) => index % count === tier));
    const fits = (tier: typeof labels) => tier.reduce((sum, label) => sum + label.width, 0) <= width + GAP;
    let count = 1;
    while (count < labels.length && !tiersOf(count).every(fits)) count++;

    const tiers = tiersOf(count).map((tier) => ({ tier, height: Math.max(...tier.map(({ height }) => height)) }));
    // Short of sky, they come down over the rigging.
    let foot = Math.max(
      sky.offsetHeight - mastheads,
      tiers.reduce((sum, { height }) => sum + height, 0),
    );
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
