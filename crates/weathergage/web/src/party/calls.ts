import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { follow } from "../changes";
import type { Joined, Lobby, PartyOrder, PartyView, Seat } from "../protocol";
import { kept } from "../tokens";
import { type Loaded, useLoaded } from "../ui/hooks";

export const party = {
  async join(name: string) {
    const { token } = await call<Joined>("join", { name }, undefined, kept("join"));
    localStorage.setItem("seat", token);
  },
  sit: (seat: Seat) => call<Lobby>("lobby", seat),
  order: (order: PartyOrder) => call<PartyView>("party", order),
};

/** Loads again whenever the server says that it has changed. */
function useFollowed<T>(path: string): Loaded<T> {
  const [changes, setChanges] = useState(0);
  useEffect(() => follow(path, () => setChanges((count) => count + 1)), []);
  const loaded = useLoaded(() => call<T>(path), changes);
  const [last, setLast] = useState<T>();
  useEffect(() => loaded.value && setLast(loaded.value), [loaded.value]);
  // While no answer comes, the screen stays as it was.
  return loaded.failure?.status ? loaded : { value: loaded.value ?? last, stale: loaded.stale };
}

export const useLobby = () => useFollowed<Lobby>("lobby");

export const useParty = () => useFollowed<PartyView>("party");
