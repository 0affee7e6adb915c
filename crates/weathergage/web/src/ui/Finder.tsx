import { useState } from "preact/hooks";
import { counted, number } from "../format";
import type { Found } from "../protocol";

/** A list this short is quicker to read than to search. */
const AT_A_GLANCE = 12;

/** Asks for the first `most` items that have `sought` in their names. */
export interface Search {
  sought: string;
  most: number;
}

/**
 * The search of a list that may be long. Given what it found, `controls` makes a `box` to search by name and a note of
 * the `rest`, which can show more.
 */
export function useSearch(noun: string, atOnce: number) {
  const [search, setSearch] = useState<Search>({ sought: "", most: atOnce });
  const { sought, most } = search;
  const controls = ({ items, others, total }: Found<unknown>) => ({
    box: (total > AT_A_GLANCE || sought) && (
      <input
        type="search"
        class="finder"
        aria-label={`Find a ${noun}`}
        placeholder={`Find one of ${counted(total, noun)}`}
        value={sought}
        onInput={({ currentTarget }) => setSearch({ sought: currentTarget.value, most: atOnce })}
      />
    ),
    rest:
      others > 0 ? (
        <button type="button" class="small finder-rest" onClick={() => setSearch({ sought, most: most + atOnce })}>
          Show more of the other {number(others)}
        </button>
      ) : (
        sought && items.length === 0 && <p class="soft finder-rest">No {noun} has that in its name.</p>
      ),
  });
  return { search, controls };
}

export type Searching = ReturnType<typeof useSearch>;

export const isSought = (name: string, { sought }: Search) => name.toLowerCase().includes(sought.trim().toLowerCase());

/** Searches a list that the page holds whole. */
export function useFinder<T>(all: T[], noun: string, nameOf: (item: T) => string, atOnce: number) {
  const { search, controls } = useSearch(noun, atOnce);
  const named = all.filter((item) => isSought(nameOf(item), search));
  const shown = named.slice(0, search.most);
  return { shown, ...controls({ items: shown, others: named.length - shown.length, total: all.length }) };
}
