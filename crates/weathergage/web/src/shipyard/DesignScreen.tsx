import { Check, Download } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { asFailure, type Failure } from "../api";
import type { Appraised, Blueprint, RulesGuide } from "../protocol";
import { links } from "../route";
import { useGuides } from "../ruleSets";
import { download } from "../ui/download";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { DesignForm, firstPlan } from "./DesignForm";
import { Drawing, Price } from "./Survey";
import { Trial } from "./Trial";
import { slipway, yard } from "./yard";
import "./shipyard.css";

const APPRAISAL_DELAY_MS = 100;

export function DesignScreen() {
  const { guides, guide } = useGuides(slipway.value?.plan.rules);
  return (
    <Page title={slipway.value?.was ? "Change a design" : "Design a ship"}>
      {guide && <Designer key={guide.rules.id} guides={guides} guide={guide} />}
    </Page>
  );
}

function Designer({ guides, guide }: { guides: RulesGuide[]; guide: RulesGuide }) {
  const { plan, was } = slipway.value ?? { plan: firstPlan(guide) };
  const latest = useLoaded(() => yard.appraise(plan), JSON.stringify(plan), APPRAISAL_DELAY_MS);
  // While a figure is half typed, she stays as she last was.
  const sound = useRef<Appraised>(undefined);
  sound.current = latest.value ?? sound.current;
  const appraisal = sound.current?.appraisal;
  const [refused, setRefused] = useState<{ plan: string; failure: Failure }>();

  const breaches = appraisal?.breaches ?? [];
  const isLawful = breaches.length === 0 || plan.keys.homebrew === true;
  const ready = !latest.stale && isLawful ? latest.value : undefined;
  const leave = () => {
    slipway.value = null;
    location.hash = links.shipyard;
  };
  const keep = () =>
    yard
      .change({ kind: "design", blueprint: plan as Blueprint, was: was ?? null })
      .then(leave, (error) => setRefused({ plan: JSON.stringify(plan), failure: asFailure(error) }));
  const redraw = (change: Partial<typeof plan>) => {
    // Under other rules she is a new design, and the old one stays.
    slipway.value = { plan: { ...plan, ...change }, was: change.rules ? undefined : was };
  };
  const problem = latest.failure ?? (refused?.plan === JSON.stringify(plan) ? refused.failure : undefined);

  return (
    <div class="designer">
      <DesignForm guides={guides} guide={guide} plan={plan} card={appraisal?.card} onChange={redraw} />
      <div class="survey">
        <section class="panel" aria-label="The ship" aria-busy={latest.stale}>
          {appraisal && <Drawing appraisal={appraisal} />}
          <div class="survey-body">
            {appraisal && <Price appraisal={appraisal} />}
            {breaches.length > 0 && (
              <div class={isLawful ? "breaches soft" : "breaches problem"} role="status">
                <ul aria-label="Broken building rules">
                  {breaches.map(({ message }, index) => (
                    <li key={index}>{message}</li>
                  ))}
                </ul>
                <label>
                  <input
                    type="checkbox"
                    checked={isLawful}
                    onChange={() => redraw({ keys: { ...plan.keys, homebrew: isLawful ? undefined : true } })}
                  />{" "}
                  Allow it: she is homebrew
                </label>
              </div>
            )}
            {problem && <Problem failure={problem} />}
            <div class="dock-row">
              <button type="button" class="primary" disabled={!ready} onClick={keep}>
                <Check aria-hidden="true" /> Keep her
              </button>
              <button
                type="button"
                disabled={!ready}
                onClick={() => ready && download(`${ready.appraisal.card.id}.toml`, ready.file)}
              >
                <Download aria-hidden="true" /> Save as a file
              </button>
              <button type="button" onClick={leave}>
                Cancel
              </button>
            </div>
          </div>
        </section>
        {appraisal && <Trial guide={guide} appraisal={appraisal} />}
      </div>
    </div>
  );
}
