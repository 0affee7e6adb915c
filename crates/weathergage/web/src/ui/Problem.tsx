import type { ComponentChildren } from "preact";
import type { Failure } from "../api";

/** What the server refused, and what would work. */
export function Problem({ failure, children }: { failure: Failure; children?: ComponentChildren }) {
  return (
    <div class="problem" role="alert">
      <p>
        <strong>{failure.message}</strong> {failure.detail.help}
      </p>
      {children}
    </div>
  );
}
