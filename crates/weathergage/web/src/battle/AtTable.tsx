import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Failure } from "../api";
import { Table, TableContext } from "./table";
import "./battle.css";

interface Props {
  id: number;
  children: ComponentChildren;
  failed?: (failure: Failure) => ComponentChildren;
}

/** Follows a battle, and shows `children` once it has loaded. */
export function AtTable({ id, children, failed }: Props) {
  const table = useMemo(() => new Table(id), [id]);
  useEffect(() => table.session.open(), [table]);
  const { view, failure } = table.session;
  if (view.value) return <TableContext.Provider value={table}>{children}</TableContext.Provider>;
  return <>{failure.value && failed?.(failure.value)}</>;
}
