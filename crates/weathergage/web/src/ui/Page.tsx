import type { ComponentChildren } from "preact";
import { Rose } from "../chart/CompassRose";
import { links, route } from "../route";
import { useTitle } from "./hooks";
import { ThemeButton } from "./ThemeButton";

/** The frame of the screens that are read rather than played on. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  const current = (screen: string) => (route.value.screen === screen ? "page" : undefined);
  return (
    <div class="page">
      <header class="masthead">
        <span class="brand">
          <svg viewBox="-40 -40 80 80" aria-hidden="true">
            <Rose />
          </svg>
          Weathergage
        </span>
        <nav>
          <a href={links.harbor} aria-current={current("harbor")}>
            Harbor
          </a>
          <a href={links.fleet} aria-current={current("fleet")}>
            Fleet
          </a>
          <a href={links.shipyard} aria-current={current("shipyard")}>
            Shipyard
          </a>
          <a href={links.rules} aria-current={current("rules")}>
            Rules
          </a>
          <a href={links.houseRules} aria-current={current("house-rules")}>
            House rules
          </a>
          <ThemeButton />
        </nav>
      </header>
      <main>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
