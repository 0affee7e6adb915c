import { Announcer } from "../battle/Announcer";
import { AtTable } from "../battle/AtTable";
import { Roster } from "../battle/Heading";
import { Stage } from "../battle/Stage";
import { useTable } from "../battle/table";
import { Goals } from "../coast/Goals";
import { useTitle } from "../ui/hooks";
import { useLobby } from "./calls";
import { Moment } from "./Moment";
import { Gangway } from "./SeatScreen";
import "./television.css";

const LINES_SHOWN = 4;

/** The sea, whose turn it is and the last few lines, with no controls and no secrets. */
export function TelevisionScreen() {
  const { value: lobby, failure } = useLobby();
  if (lobby && lobby.battle !== null) {
    return (
      <AtTable key={lobby.battle} id={lobby.battle}>
        <Television />
      </AtTable>
    );
  }
  if (!lobby && !failure) return null;
  return (
    <Gangway title={failure ? "This needs the television’s link" : "No battle has begun"}>
      <p class="lede">The GM starts a battle, clicks Invite and opens the television view from there.</p>
    </Gangway>
  );
}

function Television() {
  const table = useTable();
  const { title, round } = table.view;
  const lines = table.session.steps.value
    .filter((step) => step.lines.length > 0)
    .slice(-LINES_SHOWN)
    .flatMap((step) => step.lines)
    .slice(-LINES_SHOWN);
  useTitle(title);
  return (
    <main class="table battle television">
      <div class="heading">
        <header class="cartouche panel">
          <div>
            <h1>{title}</h1>
            <p>
              <strong>Round {round}</strong>
            </p>
          </div>
        </header>
        <div class="for-show" inert>
          <Roster />
          <Goals />
        </div>
      </div>
      <div class="for-show" inert>
        <Stage />
      </div>
      <section class="dock" aria-label="The latest">
        <div class="panel dock-panel">
          <Moment />
          <ol>
            {lines.map((line, index) => (
              <li key={index} class={line.tone}>
                {line.text}
              </li>
            ))}
          </ol>
        </div>
      </section>
      <Announcer />
    </main>
  );
}
