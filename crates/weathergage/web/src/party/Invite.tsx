import { Tv, UsersRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../battle/table";
import type { PartyOrder, PartyView } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { party, useParty } from "./calls";
import { Players } from "./Players";
import { useAttempt } from "./useAttempt";
import "./party.css";

export type Give = (order: PartyOrder) => void;

export function InviteButton() {
  const [open, setOpen] = useState(false);
  const seated = useTable().view.seats.length;
  return (
    <>
      <button type="button" class="panel invite" title="Phones and the television" onClick={() => setOpen(true)}>
        <UsersRound aria-hidden="true" /> <span>{seated ? `Party (${seated})` : "Invite"}</span>
      </button>
      {open && <PartyDialog invite={seated === 0} onClose={() => setOpen(false)} />}
    </>
  );
}

function PartyDialog({ invite, onClose }: { invite: boolean; onClose: () => void }) {
  const battle = useTable().session.id;
  const { value: view } = useParty();
  const { attempt, failure } = useAttempt();
  const [gathered, setGathered] = useState(false);
  const give: Give = (order) => attempt(() => party.order(order));
  useEffect(() => {
    attempt(async () => {
      await party.order({ kind: "gather", battle });
      if (invite) await party.order({ kind: "invite" });
      setGathered(true);
    });
  }, []);
  return (
    <Dialog title="The party" wide onClose={onClose}>
      {failure && <Problem failure={failure} />}
      {view && gathered && (
        <div class="party">
          <Invitation view={view} give={give} />
          <Players view={view} give={give} />
        </div>
      )}
    </Dialog>
  );
}

function Invitation({ view: { inviting, links }, give }: { view: PartyView; give: Give }) {
  const [chosen, choose] = useState(0);
  const link = links[chosen] ?? links[0];
  const television = links.at(-1)?.television;
  return (
    <section class="invitation" aria-label="The invitation">
      {link?.join && link.code ? (
        <>
          <img alt="The code that players scan to join" src={`data:image/svg+xml,${encodeURIComponent(link.code)}`} />
          <input
            type="text"
            readOnly
            aria-label="The players’ link"
            value={link.join}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="soft">
            {link.outside ? "Players scan this with a phone’s camera." : "No phone can reach this address."}
            {links.length === 1 && " This computer is on no network."}
          </p>
        </>
      ) : (
        <p class="soft">
          {inviting ? "Only those who have joined can come in." : "The table answers this computer alone."}
        </p>
      )}
      {links.length > 1 && (
        <select aria-label="Reached through" onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
          {links.map(({ label }, index) => (
            <option key={index}>{label}</option>
          ))}
        </select>
      )}
      <div class="dock-row">
        <button
          type="button"
          class={link?.join ? undefined : "primary"}
          onClick={() => give({ kind: link?.join ? "shut" : "invite" })}
        >
          {link?.join ? "No more players" : "Invite"}
        </button>
        {inviting && (
          <button type="button" title="Leaves the network. Seats are kept." onClick={() => give({ kind: "stop" })}>
            Stop inviting
          </button>
        )}
      </div>
      {television && (
        <p>
          <a href={television} target="_blank" rel="noreferrer">
            <Tv aria-hidden="true" /> Television view
          </a>
          {link?.outside && link.television && (
            <small class="soft">
              {" "}
              (<a href={link.television}>its link for another device</a>)
            </small>
          )}
        </p>
      )}
    </section>
  );
}
