import { addKept, draft, startOver } from "../maker/draft";
import type { KeptView } from "../protocol";
import { links } from "../route";
import { useGuides } from "../ruleSets";

/** Opens the battle maker with her in it. */
export function IntoBattle({ ship }: { ship: KeptView }) {
  const { guide } = useGuides(ship.rules.id);
  const go = () => {
    if (!guide) return;
    if (draft.value.rules !== guide.rules.id) startOver(guide.rules.id);
    addKept(guide, ship);
    location.hash = links.maker;
  };
  return (
    <button type="button" class="small" disabled={!guide} onClick={go}>
      Take her into battle
    </button>
  );
}
