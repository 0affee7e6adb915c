import { api } from "../api";
import { loadedOnce } from "../ui/hooks";

const useEntries = loadedOnce(api.rules);

/** The rules reference, fetched when it is first needed. */
export const useRuleEntries = () => useEntries() ?? [];
