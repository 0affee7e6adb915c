import { type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const saved = localStorage.getItem(key);
  const value = signal<T>(saved === null ? initial : JSON.parse(saved));
  value.subscribe((latest) => {
    if (latest !== initial) localStorage.setItem(key, JSON.stringify(latest));
    else localStorage.removeItem(key);
  });
  return value;
}
