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

/** Exactly one page. Its type, and all that is measured in it, shrinks until everything fits. */
export function Leaf({ title, kind, footer, children }: Props) {
  const leaf = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = (page = leaf.current) => {
      for (let size = LARGEST_PT; page && size >= SMALLEST_PT; size -= 0.25) {
        page.style.fontSize = `${size}pt`;
        if (page.scrollHeight <= page.clientHeight) break;
      }
    };
    fit();
    document.fonts.ready.then(() => fit());
  }, [children]);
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
