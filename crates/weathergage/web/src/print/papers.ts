import { call } from "../api";
import type { Papers, SideId } from "../protocol";
import { download } from "../ui/download";

export const papersOf = (battle: number) => call<Papers>(`battles/${battle}/papers`);

/** With no side, it is the GM's. */
export const storyOf = (battle: number, side?: SideId) =>
  call<string>(`battles/${battle}/story${side === undefined ? "" : `?side=${side}`}`);

export const saveStatBlock = async (name: string, shipFile: string) =>
  download(`${name}.md`, await call<string>("stat-blocks", shipFile));

/** What is left of a page, in inches, on both A4 and Letter. `print.css` has the same. */
export const PAGE = { width: 7.4, height: 10 };
