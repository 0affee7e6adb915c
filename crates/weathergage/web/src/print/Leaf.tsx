import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const [LARGEST_PT, SMALLEST_PT] = [12, 4];

interface Props {
  title: ComponentChildren;
  /** What it is a page of, for the corner. */
  kind: string;
  footer?: string;
  children: ComponentChildren;
}

/** Finds the largest type, to the quarter point, in which everything fits. */
function fit(page: HTMLElement) {
  const fitsAt = (size: number) => {
    page.style.fontSize = `${size}pt`;
    return page.scrollHeight <= page.clientHeight;
  };
  if (fitsAt(LARGEST_PT)) return;
  let size = SMALLEST_PT;
  for (let step = (LARGEST_PT - SMALLEST_PT) / 2; step >= 0.25; step /= 2) {
    if (fitsAt(size + step)) size += step;
  }
  page.style.fontSize = `${size}pt`;
}

/** Exactly one page. Its type, and all that is measured in it, shrinks to fit: give it a new key with new contents. */
export function Leaf({ title, kind, footer, children }: Props) {
  const leaf = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const page = leaf.current as HTMLElement;
    fit(page);
    if (document.fonts.status === "loading") document.fonts.ready.then(() => fit(page));
  }, []);
  return (
    <div class="paper">
      <article ref={leaf} class="leaf">
        <header>
          <h2>{title}</h2>
          <span>{kind}</span>
        </header>
        {children}
        {footer && <footer>{footer}</footer>}
      </article>
    </div>
  );
}
