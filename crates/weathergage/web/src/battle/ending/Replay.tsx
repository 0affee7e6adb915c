import { Pause, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api";
import { useLoaded } from "../../ui/hooks";
import { IconButton } from "../../ui/IconButton";
import { useTable } from "../table";

const QUIET_STEP_MS = 550;
const LOUD_STEP_MS = 1400;

/** Plays the battle again on the stage, a step at a time. It changes nothing. */
export function Replay() {
  const table = useTable();
  const [index, setIndex] = useState(0);
  const [playing, setPlaying] = useState(true);
  const { value: moment, stale } = useLoaded(() => api.replay(table.session.id, index), index);
  const step = moment?.steps.at(-1);
  const lastIndex = (moment?.moments ?? 1) - 1;
  const last = !!moment && index >= lastIndex;

  useEffect(() => {
    if (moment && table.replay.value) table.replay.value = { ...moment, lines: step?.lines ?? [] };
  }, [moment]);

  useEffect(() => {
    if (!playing || stale || last || !moment) return;
    const loud = step?.lines.some((line) => line.tone !== "quiet");
    const timer = setTimeout(() => setIndex(index + 1), loud ? LOUD_STEP_MS : QUIET_STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, stale, index]);

  const running = playing && !last;
  const toggle = () => {
    if (last) setIndex(0);
    setPlaying(!running);
  };
  const close = () => {
    table.replay.value = undefined;
  };
  return (
    <div class="panel dock-panel replay">
      <div class="dock-row">
        <h2>Replay</h2>
        <IconButton icon={running ? Pause : Play} label={running ? "Pause" : "Play"} onClick={toggle} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Round ${step?.round}, step ${index + 1}`}
          max={lastIndex}
          disabled={!moment}
          value={index}
          onInput={({ currentTarget }) => {
            setPlaying(false);
            setIndex(currentTarget.valueAsNumber);
          }}
        />
        <button type="button" class="small" onClick={close}>
          Close the replay
        </button>
      </div>
      <p>{step?.lines.map((line) => line.text).join(" ")}</p>
    </div>
  );
}
