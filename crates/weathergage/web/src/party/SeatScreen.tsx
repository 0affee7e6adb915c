import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AtTable } from "../battle/AtTable";
import { kept } from "../tokens";
import { useTitle } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { party, useLobby } from "./calls";
import { Phone } from "./Phone";
import { SeatPicker } from "./SeatPicker";
import { useAttempt } from "./useAttempt";
import "./party.css";

/** A player's way in: a name, a seat, and then their station. */
export function SeatScreen() {
  const [token, setToken] = useState(kept("seat"));
  const joined = () => setToken(kept("seat"));
  return token ? <Joined key={token} onJoin={joined} /> : <Join onJoin={joined} />;
}

function Joined({ onJoin }: { onJoin: () => void }) {
  const { value: lobby, failure } = useLobby();
  if (failure?.status === 401) return <Join onJoin={onJoin} />;
  if (failure) {
    return (
      <Gangway title={failure.message}>
        <p class="lede">{failure.detail.help}</p>
      </Gangway>
    );
  }
  if (!lobby) return null;
  const { battle, seat } = lobby;
  if (battle !== null && seat) {
    // Each side has a log, and ids, of its own.
    return (
      <AtTable key={`${battle} ${seat.side}`} id={battle}>
        <Phone lobby={lobby} seat={seat} />
      </AtTable>
    );
  }
  return (
    <Gangway title={`Take a station, ${lobby.name}`}>
      <SeatPicker lobby={lobby} />
    </Gangway>
  );
}

function Join({ onJoin }: { onJoin: () => void }) {
  const { attempt, failure, busy } = useAttempt();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    attempt(() => party.join(name).then(onJoin));
  };
  if (!kept("join") || failure?.status === 401) {
    return (
      <Gangway title="Scan the GM’s code">
        <p class="lede">This screen has no invitation, or one that has been withdrawn. The GM can click Invite.</p>
      </Gangway>
    );
  }
  return (
    <Gangway title="Come aboard">
      <form class="join" onSubmit={submit}>
        <label>
          Your name, or your hero’s
          <input type="text" name="name" required maxLength={40} autocomplete="off" />
        </label>
        {failure && <Problem failure={failure} />}
        <button type="submit" class="primary" disabled={busy}>
          Join
        </button>
      </form>
    </Gangway>
  );
}

/** The frame of what a player or a television is shown outside a battle. */
export function Gangway({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="page gangway">
      <h1>{title}</h1>
      {children}
    </main>
  );
}
