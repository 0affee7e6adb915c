import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { call, type Failure } from "../api";
import type { Values } from "../forms/values";
import type { FleetAnswer, Form, JsonValue, LedgerEntry, Quay, Quote, Reckoning } from "../protocol";

export const fleetApi = {
  quay: () => call<Quay>("fleet"),
  log: (before: number) => call<LedgerEntry[]>(`fleet/log?before=${before}`),
  quote: (order: JsonValue) => call<{ Ok: Quote } | { Err: { reason: string } }>("fleet/quotes", order),
  submit: (id: string, order: JsonValue) => call<FleetAnswer>("fleet/requests", { id, order }),
  reckoning: (battle: number) => call<Reckoning | null>(`battles/${battle}/reckoning`),
};

/** What the parts of the fleet's screen can do. */
export interface Orders {
  /** Resolves to the refusal, if there is one. */
  give: (order: JsonValue) => Promise<Failure | undefined>;
  /** Gives a form's order as it stands, and shows any refusal on the page. */
  giveAtOnce: (form: Form, values?: Values) => void;
  /** Opens a form to be filled in. */
  open: (form: Form, preset?: Values) => void;
}

export const OrdersContext = createContext<Orders | undefined>(undefined);

export const useOrders = () => useContext(OrdersContext) as Orders;

export const formOf = (forms: Form[], word: string) => forms.find((form) => form.word === word);
