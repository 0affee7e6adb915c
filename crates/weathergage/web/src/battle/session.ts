import { batch, signal } from "@preact/signals";
import { api, asFailure, connection, type Failure } from "../api";
import { follow } from "../changes";
import { goOnInACopy } from "../fleet/sealed";
import { same } from "../forms/values";
import type { BattleView, Command, Line, StepView, Update } from "../protocol";
import { RETRY_MS } from "../ui/hooks";

/** `crypto.randomUUID` needs a secure context, which a phone on the local network does not have. */
export const requestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const TOO_MANY_REQUESTS = 429;

/** The page's copy of one battle, kept in step with the server's. */
export class Session {
  readonly view = signal<BattleView | undefined>(undefined);
  /** The end of the log. */
  readonly steps = signal<StepView[]>([]);
  /** Whether the log has steps before those. */
  readonly earlier = signal(false);
  /** The lines that the latest update added, to be announced and animated. */
  readonly news = signal<Line[]>([]);
  /** Why the battle could not be opened. */
  readonly failure = signal<Failure | undefined>(undefined);
  /** The commands that have not been answered yet. */
  readonly pending = signal(new Map<string, Promise<Failure | undefined>>());

  private revision?: number;
  private closed = false;
  /** The refresh that waits in the queue. */
  private wanted?: { announced?: number };
  /** Calls go one at a time, because each tells the server how much of the log is held here. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly id: number) {}

  /** Loads the battle and follows its changes. Returns a way to stop. */
  open(): () => void {
    // If the server is gone, the call that follows a break in the stream says so.
    const stop = follow(`battles/${this.id}`, (revision) => this.refresh(revision));
    this.refresh();
    return () => {
      this.closed = true;
      stop();
    };
  }

  /** Gives a command, unless the same one is already on its way. Resolves to its refusal, if it is refused. */
  send(command: Command): Promise<Failure | undefined> {
    const key = JSON.stringify(command);
    const underWay = this.pending.value.get(key);
    if (underWay) return underWay;
    const request = { id: requestId(), command };
    const given = this.enqueue(() => this.exchange(() => api.submit(this.id, request, this.held())));
    const answer = given
      .then((failure) => goOnInACopy(this.id, request, failure))
      .finally(() => {
        this.pending.value = new Map([...this.pending.value].filter(([other]) => other !== key));
      });
    this.pending.value = new Map(this.pending.value).set(key, answer);
    return answer;
  }

  /** Fetches the stretch of the log before the one that is held. */
  readEarlier() {
    return this.enqueue(async () => {
      const [first] = this.steps.value;
      if (!first || !this.earlier.value) return;
      // If it fails, the button that asked is still there.
      const log = await api.logBefore(this.id, first.id).catch(() => undefined);
      if (!log) return;
      batch(() => {
        this.steps.value = [...log.steps, ...this.steps.value];
        this.earlier.value = log.earlier;
      });
    });
  }

  private refresh(announced?: number) {
    const isQueued = this.wanted !== undefined;
    this.wanted = { announced };
    if (isQueued) return;
    this.enqueue(async () => {
      const isCurrent = this.wanted?.announced !== undefined && this.wanted.announced === this.revision;
      this.wanted = undefined;
      if (isCurrent && connection.value !== "lost") return;
      this.failure.value = await this.exchange(() => api.battle(this.id, this.held()));
    });
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result;
    return result;
  }

  /** Repeats a call until the server answers. A request keeps its id, so it applies once however often it arrives. */
  private async exchange(call: () => Promise<Update>): Promise<Failure | undefined> {
    for (;;) {
      try {
        this.absorb(await call());
        return undefined;
      } catch (error) {
        const failure = asFailure(error);
        if (!(failure.status === undefined || failure.status === TOO_MANY_REQUESTS) || this.closed) return failure;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  private held() {
    return this.steps.value.at(-1)?.id;
  }

  private absorb({ revision, view, log }: Update) {
    if (revision === this.revision) return;
    // A move being steered is known by its identity, and must outlast a shipmate's order.
    for (const { id, offers } of view.decisions) {
      const earlier = this.view.value?.decisions.find((decision) => decision.id === id)?.offers.moves;
      if (earlier && same(earlier, offers.moves)) offers.moves = earlier;
    }
    const latest = this.held() ?? -1;
    batch(() => {
      const added = this.revision === undefined ? [] : log.steps.filter((step) => step.id > latest);
      this.news.value = added.flatMap((step) => step.lines);
      const isAfresh = log.keep === null;
      this.steps.value = isAfresh ? log.steps : [...this.steps.value, ...log.steps];
      if (isAfresh) this.earlier.value = log.earlier;
      this.view.value = view;
    });
    this.revision = revision;
  }
}
