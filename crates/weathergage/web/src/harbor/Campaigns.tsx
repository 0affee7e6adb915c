import { Archive } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFailure, call, type Failure } from "../api";
import { counted, dateAndTime } from "../format";
import type { CampaignCard, Choose, Opened } from "../protocol";
import { useLoaded } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import "./campaigns.css";

/** The campaigns in the open one's folder. */
export function Campaigns() {
  const [backup, setBackup] = useState<string>();
  const [name, setName] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const cards = useLoaded(() => call<CampaignCard[]>("campaigns"), backup).value ?? [];
  const open = cards.find((card) => card.is_open);
  const fail = (error: unknown) => setFailure(asFailure(error));
  // Each campaign has a GM's link of its own.
  const choose = (choice: Choose) =>
    call<Opened>("campaigns/open", choice).then(({ token }) => location.assign(`/?token=${token}`), fail);
  const begin = (event: Event) => {
    event.preventDefault();
    choose({ kind: "new", name });
  };
  if (!open) return null;
  return (
    <details class="panel campaigns">
      <summary>
        <span class="soft">Campaign:</span> <strong>{open.name}</strong>
      </summary>
      <ul class="earlier">
        {cards.map((card) => (
          <li key={card.file} title={card.path}>
            <strong>{card.name}</strong>
            <span class="soft">
              {counted(card.battles, "battle")}
              {card.updated !== null && ` · ${dateAndTime(card.updated)}`}
            </span>
            {card.is_open ? (
              <button
                type="button"
                class="small"
                onClick={() => call<string>("campaigns/backups", {}).then(setBackup, fail)}
              >
                <Archive aria-hidden="true" /> Back up
              </button>
            ) : (
              <button
                type="button"
                class="small"
                aria-label={`Open ${card.name}`}
                onClick={() => choose({ kind: "listed", file: card.file })}
              >
                Open
              </button>
            )}
          </li>
        ))}
      </ul>
      {backup && (
        <p role="status">
          Backed up to <code>{backup}</code>
        </p>
      )}
      {failure && <Problem failure={failure} />}
      <form onSubmit={begin}>
        <input
          type="text"
          required
          aria-label="A new campaign’s name"
          placeholder="A new campaign’s name"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="small">
          Begin it
        </button>
      </form>
      <p class="soft">
        In the terminal, this one is <code>--campaign "{open.path}"</code>
      </p>
    </details>
  );
}
