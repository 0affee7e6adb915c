import { ChartColumn, Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api } from "../api";
import { classes, counted } from "../format";
import type { Source } from "../protocol";
import { stored } from "../stored";
import { download } from "../ui/download";
import { useLoaded } from "../ui/hooks";
import { ChanceBar, OddsCharts } from "./OddsCharts";
import "./odds.css";

const DELAY_MS = 150;
const [GLANCE, IN_FULL] = [400, 10_000];

const chartsOpen = stored("odds-charts", false);

/** A glance at the odds at once, and then the full count. A change of source cancels both. */
function useOdds(source: Source) {
  const key = JSON.stringify(source);
  const glance = useLoaded((signal) => api.odds(source, GLANCE, signal), key, DELAY_MS);
  const glanced = !glance.stale && glance.value;
  const full = useLoaded(async (signal) => glanced && api.odds(source, IN_FULL, signal), glanced);
  const settled = glanced && !full.stale && full.value;
  const best = settled && settled.report.battles > glanced.report.battles ? settled : glance.value;
  return { odds: best, failure: glance.failure, stale: glance.stale, busy: glance.stale || full.stale };
}

/** The odds of a scenario, kept up to date as it changes. `children` join its buttons. */
export function LiveOdds({ source, children }: { source: Source; children?: ComponentChildren }) {
  const { odds, failure, stale, busy } = useOdds(source);
  const toggle = () => {
    chartsOpen.value = !chartsOpen.value;
  };
  return (
    <section class={classes("panel dock-panel odds", stale && "stale")} aria-label="The odds" aria-busy={busy}>
      <header class="dock-row">
        <h2 aria-live="polite">{odds?.report.verdict ?? (failure ? "No odds" : "Working out the odds…")}</h2>
        <small class={classes("soft budget", failure && "trouble")}>
          {failure && `${failure.message} ${failure.detail.help ?? ""}`}
          {odds && `${counted(odds.report.battles, "battle")} played by bots`}
          {odds?.admiral_relieved && ", with a captain for the admiral"}
        </small>
        <button type="button" class="small" aria-expanded={chartsOpen.value} onClick={toggle}>
          <ChartColumn aria-hidden="true" /> Charts
        </button>
        {children}
      </header>
      {odds && <ChanceBar report={odds.report} />}
      {odds && chartsOpen.value && (
        <>
          <OddsCharts report={odds.report} />
          <button type="button" class="small" disabled={busy} onClick={() => download("odds.csv", odds.csv)}>
            <Download aria-hidden="true" /> Save the odds as CSV
          </button>
        </>
      )}
    </section>
  );
}
