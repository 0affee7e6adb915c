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

const STEP_PT = 0.25;

/** Pages that wait to be fitted. They are measured together, since each measuring lays the document out again. */
const unfitted = new Set<HTMLElement>();

function fitAll() {
  let pages = [...unfitted].map((page) => ({ page, size: LARGEST_PT }));
  unfitted.clear();
  while (pages.length > 0) {
    for (const { page, size } of pages) page.style.fontSize = `${size}pt`;
    pages = pages
      .filter(({ page, size }) => page.scrollHeight > page.clientHeight && size > SMALLEST_PT)
      .map(({ page, size }) => {
        // What is on a page takes room as the square of its type, at most.
        const likely = size * Math.sqrt(page.clientHeight / page.scrollHeight);
        return { page, size: Math.max(SMALLEST_PT, Math.min(size - STEP_PT, Math.floor(likely / STEP_PT) * STEP_PT)) };
      });
  }
}

/** Exactly one page. Its type, and all that is measured in it, shrinks to fit: give it a new key with new contents. */
export function Leaf({ title, kind, footer, children }: Props) {
  const leaf = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    unfitted.add(leaf.current as HTMLElement);
    Promise.allSettled([...document.fonts].map((font) => font.load())).then(fitAll);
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
