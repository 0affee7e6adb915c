import { signal } from "@preact/signals";
import type {
  Advice,
  ApiError,
  Balance,
  Course,
  DecisionId,
  Draft,
  Fortunes,
  Harbor,
  JsonValue,
  LiveOdds,
  LogUpdate,
  Preview,
  Replayed,
  Request,
  RuleEntry,
  RulesGuide,
  Sketch,
  Source,
  Started,
  StepId,
  Update,
} from "./protocol";
import { route } from "./route";
import { token } from "./tokens";

/** How the last call to the server went. */
export const connection = signal<"open" | "lost" | "denied">("open");

// Each screen has a token of its own, so a refusal of one says nothing of the next.
route.subscribe(() => {
  if (connection.peek() === "denied") connection.value = "open";
});

/** A call that did not succeed. Without a `status` no answer came, so the server may or may not have acted. */
export class Failure extends Error {
  constructor(
    readonly detail: Partial<ApiError> & { message: string },
    readonly status?: number,
  ) {
    super(detail.message);
  }
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure({ message: String(error) });
}

/** What a tunnel answers while the table behind it is down. */
const GATEWAY_TROUBLES = [502, 503, 504];

/** A phone that has slept can hold a connection on which no answer will ever come. */
const PHONES_PATIENCE_MS = 15_000;

export async function call<T>(path: string, body?: unknown, signal?: AbortSignal, bearer = token()): Promise<T> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${bearer}`, "content-type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: signal ?? (route.peek().screen === "seat" ? AbortSignal.timeout(PHONES_PATIENCE_MS) : null),
    });
    if (GATEWAY_TROUBLES.includes(response.status)) throw new Error(response.statusText);
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    connection.value = "lost";
    throw new Failure({ message: "The server does not answer.", help: "Start weathergage again, then retry." });
  }
  connection.value = response.status === 401 ? "denied" : "open";
  if (response.ok) return JSON.parse(text);
  const explained = response.headers.get("content-type")?.includes("json");
  throw new Failure(explained ? JSON.parse(text) : { message: text || response.statusText }, response.status);
}

const since = (held?: StepId) => (held === undefined ? "" : `?held=${held}`);

export const api = {
  harbor: () => call<Harbor>("harbor"),
  ruleSets: () => call<RulesGuide[]>("rule-sets"),
  sketch: (id: number) => call<Sketch>(`battles/${id}/sketch`),
  rules: () => call<RuleEntry[]>("rules"),
  draft: (source: Source) => call<Draft>("drafts", source),
  keepMap: (image: Blob) => call<string>("maps", image),
  mapAddress: (name: string) => `/api/maps/${encodeURIComponent(name)}?token=${token()}`,
  start: (source: Source) => call<Started>("battles", source),
  battle: (id: number, held?: StepId) => call<Update>(`battles/${id}${since(held)}`),
  submit: (id: number, request: Request, held?: StepId) =>
    call<Update>(`battles/${id}/requests${since(held)}`, request),
  preview: (id: number, decision: DecisionId, order: JsonValue) =>
    call<Preview | null>(`battles/${id}/previews`, { decision, order }),
  bearing: (id: number, decision: DecisionId) => call<Course | null>(`battles/${id}/decisions/${decision}/bearing`),
  logBefore: (id: number, step: StepId) => call<LogUpdate>(`battles/${id}/log-before/${step}`),
  replay: (id: number, index: number) => call<Replayed>(`battles/${id}/replay/${index}`),
  odds: (source: Source, battles: number, signal: AbortSignal) => call<LiveOdds>("odds", { source, battles }, signal),
  balance: (source: Source, side: string, target: number, signal: AbortSignal) =>
    call<Balance>("balances", { source, side, target }, signal),
  fortunes: (id: number, signal: AbortSignal) => call<Fortunes>(`battles/${id}/fortunes`, undefined, signal),
  advice: (id: number, decision: DecisionId, signal: AbortSignal) =>
    call<Advice | null>(`battles/${id}/decisions/${decision}/advice`, undefined, signal),
};
