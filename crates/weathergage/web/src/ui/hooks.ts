import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";

export const RETRY_MS = 1000;

export interface Loaded<T> {
  value?: T;
  failure?: Failure;
  /** The value or failure belongs to earlier inputs. */
  stale: boolean;
}

/**
 * Loads again whenever `key` changes, after `delay` ms, and keeps trying while the server does not answer.
 * `load` is given a signal that aborts once its answer is no longer wanted.
 */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, key: unknown = null, delay = 0): Loaded<T> {
  const [result, setResult] = useState<{ key?: unknown; value?: T; failure?: Failure }>({});
  useEffect(() => {
    const overtaken = new AbortController();
    const { signal } = overtaken;
    const attempt = async () => {
      try {
        const value = await load(signal);
        if (!signal.aborted) setResult({ key, value });
      } catch (error) {
        if (signal.aborted) return;
        const failure = asFailure(error);
        setResult({ key, failure });
        if (failure.status === undefined) timer = setTimeout(attempt, RETRY_MS);
      }
    };
    let timer = setTimeout(attempt, delay);
    return () => {
      overtaken.abort();
      clearTimeout(timer);
    };
  }, [key]);
  return { value: result.value, failure: result.failure, stale: result.key !== key };
}

/** Makes a hook for what never changes. However many components use it, the server is asked until it has answered once. */
export function loadedOnce<T>(load: () => Promise<T>): () => T | undefined {
  let known: T | undefined;
  let asking: Promise<T> | undefined;
  const ask = async () => {
    asking ??= load().catch((error) => {
      asking = undefined;
      throw error;
    });
    known = await asking;
  };
  return () => {
    useLoaded(ask);
    return known;
  };
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title === "Weathergage" ? title : `${title} · Weathergage`;
  }, [title]);
}

/** Binds keys such as "m" or "mod+shift+z" for the whole page, except while typing or in a dialog. */
export function useShortcuts(actions: Record<string, (() => void) | false | undefined>) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const typing = (event.target as Element).closest("input, select, textarea, dialog");
      if (typing || event.repeat || event.altKey) return;
      const modifiers = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}` : "";
      const action = latest.current[modifiers + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** A click handler that ignores the second half of a double click, which would land on the next turn's button. */
export const once = (action: () => void) => (event: MouseEvent) => {
  if (event.detail < 2) action();
};
