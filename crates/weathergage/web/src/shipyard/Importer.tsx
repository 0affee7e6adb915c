import { ClipboardPaste, FileInput } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../format";
import type { RulesGuide } from "../protocol";
import { ImportReview, type Offered } from "./ImportReview";

interface Props {
  guides: RulesGuide[];
  onKept: () => void;
  /** Another way to get a ship, shown first. */
  children: ComponentChildren;
}

/** Takes a file that is chosen or dropped anywhere on the page, or text that is pasted. */
export function Importer({ guides, onKept, children }: Props) {
  /** Each is looked over in turn. */
  const [queue, setQueue] = useState<Offered[]>([]);
  const [hovering, setHovering] = useState(false);
  const [notice, setNotice] = useState("");
  const offer = (files: File[], text = "") => {
    const pasted = text.trim() ? [{ name: "What you pasted", content: new Blob([text]) }] : [];
    const offered = files.length > 0 ? files.map((file) => ({ name: file.name, content: file })) : pasted;
    if (offered.length > 0) setQueue(offered);
    setNotice("");
  };

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const over = (event: DragEvent) => {
      event.preventDefault();
      setHovering(event.type === "dragover");
    };
    const drop = (event: DragEvent) => {
      over(event);
      offer([...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData("text/plain"));
    };
    const paste = (event: ClipboardEvent) => {
      if ((event.target as Element).closest("input, dialog")) return;
      event.preventDefault();
      // A spreadsheet puts a picture of its cells on the clipboard beside their text.
      const text = event.clipboardData?.getData("text/plain");
      offer(text ? [] : [...(event.clipboardData?.files ?? [])], text);
    };
    addEventListener("dragover", over, { signal });
    addEventListener("dragleave", over, { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);

  const choose = (input: HTMLInputElement) => {
    offer([...(input.files ?? [])]);
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
  };
  const [offered, ...waiting] = queue;
  return (
    <>
      <div class={classes("own yard-doors", hovering && "hovering")}>
        {children}
        <label class="panel card-link">
          <FileInput aria-hidden="true" />
          <span>
            <strong>Import a file</strong> Or drop it here: Foundry VTT, 5etools, Improved Initiative, a spreadsheet or
            a ship file.
          </span>
          <input class="unseen" type="file" multiple onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        <label class="panel card-link">
          <ClipboardPaste aria-hidden="true" />
          <span>
            <strong>Paste</strong>
            <textarea
              rows={2}
              placeholder="A stat block, or a table of ships"
              // A phone's keyboard may insert its clipboard with no paste event.
              onChange={({ currentTarget }) => {
                offer([], currentTarget.value);
                currentTarget.value = "";
              }}
            />
          </span>
        </label>
      </div>
      {notice && (
        <p class="panel yard-notice" role="status">
          {notice}
        </p>
      )}
      {offered && (
        <ImportReview
          key={offered}
          offered={offered}
          guides={guides}
          onClose={(kept) => {
            setQueue(waiting);
            setNotice(kept ?? "");
            if (kept) onKept();
          }}
        />
      )}
    </>
  );
}
