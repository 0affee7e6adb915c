import { useState } from "preact/hooks";
import { counted, number } from "../format";

/** A list this short is quicker to read than to search. */
const AT_A_GLANCE = 12;

/**
 * The first `most` items of a list that may be long, with a `box` to search it by name and a note of the `rest`, which
 * can show more.
 */
export function useFinder<T>(items: T[], noun: string, nameOf: (item: T) => string, most: number) {
  const [sought, seek] = useState("");
  const [pages, setPages] = useState(1);
  const found = items.filter((item) => nameOf(item).toLowerCase().includes(sought.trim().toLowerCase()));
  const shown = found.slice(0, most * pages);
  const box = (items.length > AT_A_GLANCE || sought) && (
    <input
      type="search"
      class="finder"
      aria-label={`Find a ${noun}`}
      placeholder={`Find one of ${counted(items.length, noun)}`}
      value={sought}
      onInput={({ currentTarget }) => seek(currentTarget.value)}
    />
  );
  const rest =
    found.length > shown.length ? (
      <button type="button" class="small finder-rest" onClick={() => setPages(pages + 1)}>
        Show more of the other {number(found.length - shown.length)}
      </button>
    ) : (
      sought && found.length === 0 && <p class="soft finder-rest">No {noun} has that in its name.</p>
    );
  return { shown, box, rest };
}
