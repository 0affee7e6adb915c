import { api } from "../api";
import type { RuleEntry } from "../protocol";
import { useLoaded } from "../ui/hooks";

let entries: RuleEntry[] | undefined;

/** The rules reference, fetched when it is first needed. */
export function useRuleEntries(): RuleEntry[] {
  useLoaded(async () => {
    entries ??= await api.rules();
  });
  return entries ?? [];
}
