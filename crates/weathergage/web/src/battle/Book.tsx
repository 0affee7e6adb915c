import { OrderBook } from "../forms/OrderBook";
import { commandFor, useTable } from "./table";

/** The order book, while it is open. */
export function Book() {
  const table = useTable();
  const book = table.book.value;
  const decision = table.view.decisions.find(({ id }) => id === book?.of);
  const all = book?.of === "gm" ? table.view.gm : decision?.offers.forms;
  if (!book || !all) return null;
  return (
    <OrderBook
      title={book.of === "gm" ? "The GM’s orders" : `Orders for ${table.ship(decision?.ship)?.name}`}
      forms={all.filter((form) => !book.only || form.word === book.only)}
      preset={book.preset}
      moves={decision?.offers.moves}
      give={(order) => table.session.send(commandFor(book.of, order))}
      onClose={() => table.open(undefined)}
    />
  );
}
