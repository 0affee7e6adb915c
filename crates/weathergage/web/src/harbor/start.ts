import { useRef, useState } from "preact/hooks";
import { api, asFailure, type Failure } from "../api";
import type { Source } from "../protocol";
import { links } from "../route";

/** Starts a battle and goes to it. A second click while the first is under way starts nothing. */
export function useStart() {
  const [failure, setFailure] = useState<Failure>();
  const starting = useRef(false);
  const start = async (source: Source) => {
    if (starting.current) return;
    starting.current = true;
    try {
      location.hash = links.battle((await api.start(source)).id);
    } catch (error) {
      starting.current = false;
      setFailure(asFailure(error));
    }
  };
  return { start, failure };
}
