import { Anchor } from "lucide-preact";
import { links } from "../route";

export function HarborLink() {
  return (
    <a class="icon-button" href={links.harbor} aria-label="Back to the harbor" title="Back to the harbor">
      <Anchor aria-hidden="true" />
    </a>
  );
}
