import { useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";

/** Runs a call to the server, and keeps its refusal to show. */
export function useAttempt() {
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const attempt = async (call: () => Promise<unknown>) => {
    setBusy(true);
    setFailure(await call().then(() => undefined, asFailure));
    setBusy(false);
  };
  return { attempt, failure, busy };
}
