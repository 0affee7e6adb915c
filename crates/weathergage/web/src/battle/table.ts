import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Failure } from "../api";
import type { Values } from "../forms/values";
import type {
  BattleView,
  Command,
  DecisionId,
  Form,
  JsonValue,
  Line,
  MoveOffer,
  ShipId,
  ShotOffer,
  StepView,
} from "../protocol";
import { Session } from "./session";
import { straightAhead } from "./steering";

/** What an order answers to: the GM’s authority, or one open decision. */
export type Authority = "gm" | DecisionId;

/** Which orders the order book is open at. */
export interface OpenBook {
  of: Authority;
  /** Shows this one form alone. */
  only?: string;
  preset?: Values;
}

export const commandFor = (of: Authority, order: JsonValue): Command =>
  of === "gm" ? { kind: "gm", order } : { kind: "order", decision: of, order };

/** A battle, and what the person at this screen is in the middle of doing with it. */
export class Table {
  readonly session: Session;
  /** The ship whose sheet is open. */
  readonly selected = signal<ShipId | undefined>(undefined);
  /** Whether the GM is dragging that ship about. */
  readonly placing = signal(false);
  readonly book = signal<OpenBook | undefined>(undefined);
  readonly refusal = signal<Failure | undefined>(undefined);
  /** A past moment, shown in place of the present one. */
  readonly replay = signal<{ view: BattleView; steps: StepView[]; lines: Line[] } | undefined>(undefined);
  /** Which of several open decisions is being made. */
  readonly chosenDecision = signal<DecisionId | undefined>(undefined);
  /** The move that the ghost was last steered to. */
  readonly steered = signal<MoveOffer | undefined>(undefined);
  /** What she could fire after a move. */
  readonly preview = signal<{ move: MoveOffer; shots: ShotOffer[] } | undefined>(undefined);

  readonly decision = computed(() => {
    const open = this.replay.value ? [] : this.view.decisions;
    return open.find(({ id }) => id === this.chosenDecision.value) ?? open[0];
  });

  /** The move that the ghost shows: as steered, or else as far as she can go straight ahead. */
  readonly move = computed(() => {
    const decision = this.decision.value;
    const ship = this.ship(decision?.ship);
    if (!decision || !ship) return undefined;
    const { moves } = decision.offers;
    return moves.find((move) => move === this.steered.value) ?? straightAhead(moves, ship.pose);
  });

  constructor(id: number) {
    this.session = new Session(id);
  }

  /** The battle as it is shown. Only the screen's loading state may run before there is one. */
  get view(): BattleView {
    return this.replay.value?.view ?? (this.session.view.value as BattleView);
  }

  get isGms(): boolean {
    return !!this.session.view.value?.gm.length;
  }

  ship(id: ShipId | null | undefined) {
    return this.view.ships.find((ship) => ship.id === id);
  }

  select(ship: ShipId | undefined) {
    this.selected.value = ship;
    this.placing.value = false;
  }

  /** Sends a command and shows its refusal, if there is one. */
  async command(command: Command) {
    this.refusal.value = undefined;
    this.refusal.value = await this.session.send(command);
  }

  give(of: Authority, order: JsonValue) {
    return this.command(commandFor(of, order));
  }

  /** Gives a form's order at once, or opens it if there is something to fill in or a refusal to read. */
  take(of: Authority, form: Form) {
    if (form.fields.length === 0 && !form.refusal) this.give(of, form.order);
    else this.open({ of, only: form.word });
  }

  open(book: OpenBook | undefined) {
    this.book.value = book;
  }
}

export const TableContext = createContext<Table | undefined>(undefined);

export const useTable = () => useContext(TableContext) as Table;
