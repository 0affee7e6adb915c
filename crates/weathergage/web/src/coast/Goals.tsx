import { Check, X } from "lucide-preact";
import { useTable } from "../battle/table";
import { Flag } from "../ui/Flag";
import "./coast.css";

/** What each side is trying to do, and the help that the viewer expects. */
export function Goals() {
  const { setting, sides, ground } = useTable().view;
  const { goals, expected, glimpses } = setting;
  const lurks = ground.kind !== "map" && glimpses.length > 0;
  if (goals.length + expected.length === 0 && !lurks) return null;
  return (
    <ul class="goals panel" aria-label="Goals">
      {goals.map(({ side, text, progress }, index) => (
        <li key={index} class={progress}>
          <Flag side={side} />
          <span>
            <strong>{sides[side]}:</strong> {text}
          </span>
          {progress === "met" && <Check role="img" aria-label="done" />}
          {(progress === "missed" || progress === "failed") && <X role="img" aria-label="failed" />}
        </li>
      ))}
      {[...expected, ...(lurks ? ["Something moves under the water"] : [])].map((text) => (
        <li key={text} class="soft">
          {text}
        </li>
      ))}
    </ul>
  );
}
