import { ImagePlus, Mountain, Move, Ruler, Trash2, Waves } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, asFailure, type Failure } from "../../api";
import { distance } from "../../chart/geometry";
import { classes, range } from "../../format";
import { Fields } from "../../forms/Fields";
import { TextField } from "../../forms/TextField";
import type { MapImage, RulesGuide } from "../../protocol";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { draft, edit } from "../draft";
import { feetField, POSE_FIELDS } from "../fields";
import { addShore, editShore, shores } from "./edits";
import { whole } from "./Pen";
import { chosenShore, measured, type Tool, tool } from "./setting";

const USUAL_WIDTH = 2000;
const DRAWING = "Draw round it in one stroke, or click each corner and then the first again. Esc gives up.";

export const HINTS: Record<Tool, string> = {
  land: DRAWING,
  shoal: DRAWING,
  shift: "Drag the map to where it should lie.",
  measure: "Drag along the map’s scale bar, or anything whose length you know.",
};

function ToolButton({ takes, children }: { takes: Tool; children: ComponentChildren }) {
  const take = () => {
    tool.value = tool.value === takes ? undefined : takes;
    chosenShore.value = undefined;
  };
  return (
    <button type="button" class="small" aria-pressed={tool.value === takes} onClick={take}>
      {children}
    </button>
  );
}

/** For those who would not draw: a small one, north of everything so far. */
function addRoundShore() {
  const north = Math.max(
    0,
    ...[...draft.value.ships.map(({ pose }) => pose), ...shores().flatMap(({ outline }) => outline)].map(({ y }) => y),
  );
  const corner = (index: number) => {
    const [angle, radius] = [(index * Math.PI) / 8, 90 + 12 * Math.sin(index * 1.2)];
    return whole({ x: Math.sin(angle) * radius, y: north + 200 + Math.cos(angle) * radius });
  };
  addShore(range(16).map(corner));
}

export function CoastEditor({ guide }: { guide: RulesGuide }) {
  return (
    <>
      <h3 class="rubric">The coast</h3>
      <div class="button-row">
        <ToolButton takes="land">
          <Mountain aria-hidden="true" /> Draw land
        </ToolButton>
        <ToolButton takes="shoal">
          <Waves aria-hidden="true" /> Draw a shoal
        </ToolButton>
        {(tool.value === "land" || tool.value === "shoal") && (
          <button type="button" class="small" onClick={addRoundShore}>
            Add a round one
          </button>
        )}
      </div>
      {shores().map(({ name, shoal }, index) => (
        <fieldset
          key={`${index} of ${shores().length}`}
          class={classes("entry", chosenShore.value === index && "chosen")}
          aria-label={`${shoal ? "Shoal" : "Land"} ${index + 1}`}
          onFocusIn={() => {
            chosenShore.value = index;
          }}
        >
          <div>
            <TextField
              label={shoal ? "Shoal’s name" : "Land’s name"}
              value={name}
              onChange={(name) => editShore(index, { name })}
            />
            {shoal && <Fields fields={guide.shoal} values={shoal} onChange={(shoal) => editShore(index, { shoal })} />}
          </div>
          <IconButton
            icon={Trash2}
            label={`Remove this ${shoal ? "shoal" : "land"}`}
            onClick={() => {
              edit({ shores: shores().toSpliced(index, 1) });
              chosenShore.value = undefined;
            }}
          />
        </fieldset>
      ))}
      <MapPicker />
      {draft.value.map && <MapScale map={draft.value.map} />}
    </>
  );
}

function MapPicker() {
  const [failure, setFailure] = useState<Failure>();
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const image = await api.keepMap(file);
      edit({ map: { center: { x: 0, y: 0 }, width: USUAL_WIDTH, ...draft.value.map, image } });
      setFailure(undefined);
    } catch (error) {
      setFailure(asFailure(error));
    }
    input.value = "";
  };
  return (
    <>
      <label class="button small file-button">
        <ImagePlus aria-hidden="true" /> {draft.value.map ? "Change the map image" : "Lay a map image under it"}
        <input
          class="unseen"
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={({ currentTarget }) => upload(currentTarget)}
        />
      </label>
      {failure && <Problem failure={failure} />}
    </>
  );
}

function MapScale({ map }: { map: MapImage }) {
  const line = measured.value;
  const length = useRef<HTMLInputElement>(null);
  useEffect(() => length.current?.focus(), [line, tool.value]);
  // The line's first end stays where it is.
  const rescale = (event: SubmitEvent) => {
    event.preventDefault();
    const feet = Number(new FormData(event.currentTarget as HTMLFormElement).get("feet"));
    if (!line) return;
    const [from, factor] = [line[0], feet / distance(...line)];
    const center = whole({
      x: from.x + (map.center.x - from.x) * factor,
      y: from.y + (map.center.y - from.y) * factor,
    });
    edit({ map: { ...map, center, width: Math.round(map.width * factor) } });
    measured.value = undefined;
  };
  return (
    <fieldset class="entry" aria-label="The map image">
      <div>
        <Fields
          fields={[feetField("width", "Width", USUAL_WIDTH), ...POSE_FIELDS.map.slice(0, 2)]}
          values={{ width: map.width, ...map.center }}
          onChange={({ width, x, y }) =>
            edit({
              map: {
                ...map,
                width: Math.max(1, Number(width ?? map.width)),
                center: { x: Number(x ?? 0), y: Number(y ?? 0) },
              },
            })
          }
        />
        <div class="button-row">
          <ToolButton takes="shift">
            <Move aria-hidden="true" /> Move
          </ToolButton>
          <ToolButton takes="measure">
            <Ruler aria-hidden="true" /> Measure
          </ToolButton>
        </div>
        {line && !tool.value && (
          <form class="button-row" onSubmit={rescale}>
            <label class="field">
              That line’s length (ft)
              <input
                ref={length}
                name="feet"
                type="number"
                min="1"
                required
                placeholder={distance(...line).toFixed(0)}
              />
            </label>
            <button type="submit" class="small">
              Set the scale
            </button>
          </form>
        )}
      </div>
      <IconButton icon={Trash2} label="Remove the map image" onClick={() => edit({ map: undefined })} />
    </fieldset>
  );
}
