import type { ComponentChildren } from "preact";
import { Rose } from "../chart/CompassRose";
import { links, route } from "../route";
import { useTitle } from "./hooks";
import { ThemeButton } from "./ThemeButton";

const PLACES = [
  { name: "Harbor", link: links.harbor, screens: ["harbor"] },
  { name: "Fleet", link: links.fleet, screens: ["fleet"] },
  { name: "Shipyard", link: links.shipyard, screens: ["shipyard", "design"] },
  { name: "Rules", link: links.rules, screens: ["rules"] },
  { name: "House rules", link: links.houseRules, screens: ["house-rules"] },
];

/** The frame of the screens that are read rather than played on. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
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
          {PLACES.map(({ name, link, screens }) => (
            <a key={name} href={link} aria-current={screens.includes(route.value.screen) ? "page" : undefined}>
              {name}
            </a>
          ))}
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
