import { render } from "preact";
import { Failure } from "../api";
import type { ShipView } from "../protocol";
import { download } from "../ui/download";
import { DeckImage, imageSquares } from "./Deck";

/** Saves a PNG whose name gives its grid, as a virtual tabletop asks for it. */
export async function saveDeckImage(ship: ShipView, pixels: number) {
  const [holder, image, canvas] = [document.createElement("div"), new Image(), document.createElement("canvas")];
  render(<DeckImage ship={ship} pixels={pixels} />, holder);
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder.childNodes[0] as Node))}`;
  await image.decode();
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) {
    throw new Failure({ message: "That image is too large for this browser.", help: "Choose fewer pixels a square." });
  }
  const { columns, rows } = imageSquares(ship);
  download(`${ship.name} deck, ${columns}x${rows} squares of ${pixels} px.png`, png);
}
