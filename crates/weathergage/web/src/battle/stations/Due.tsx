import { ChevronDown, ChevronUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { StationView } from "../../protocol";
import { stored } from "../../stored";
import { IconButton } from "../../ui/IconButton";
import { isRoomy } from "../../ui/room";
import { Station } from "./Station";

const unfolded = stored("heroes-choices", isRoomy());

/** The heroes who have yet to choose this turn. `children` stand beside their choices, which can be folded away. */
export function Due({ stations, children }: { stations: StationView[]; children: ComponentChildren }) {
  const isOpen = unfolded.value;
  const toggle = () => {
    unfolded.value = !isOpen;
  };
  return (
    <div class="due">
      {isOpen ? (
        <div class="stations brief">
          {stations.map((view) => (
            <Station key={view.station} view={view} brief />
          ))}
        </div>
      ) : (
        <p class="soft">Yet to choose: {stations.map(({ hero }) => hero).join(", ")}</p>
      )}
      {children}
      <IconButton
        icon={isOpen ? ChevronDown : ChevronUp}
        label={isOpen ? "Hide the heroes’ choices" : "Show the heroes’ choices"}
        onClick={toggle}
      />
    </div>
  );
}
