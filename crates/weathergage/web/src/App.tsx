import { connection } from "./api";
import { BattleScreen } from "./battle/BattleScreen";
import { FleetScreen } from "./fleet/FleetScreen";
import { HarborScreen } from "./harbor/HarborScreen";
import { HouseRulesScreen } from "./house/HouseRulesScreen";
import { MakerScreen } from "./maker/MakerScreen";
import { SeatScreen } from "./party/SeatScreen";
import { TelevisionScreen } from "./party/Television";
import { PrintScreen } from "./print/PrintScreen";
import { ReferenceScreen } from "./reference/Reference";
import { route } from "./route";
import { DesignScreen } from "./shipyard/DesignScreen";
import { ShipyardScreen } from "./shipyard/ShipyardScreen";
import { Page } from "./ui/Page";

export function App() {
  const isGms = !["seat", "television"].includes(route.value.screen);
  if (isGms && connection.value === "denied") {
    return (
      <Page title="This table needs the GM’s link">
        <p class="lede">
          Open the address that <code>weathergage</code> printed when it started. It ends in <code>?token=…</code>,
          which tells the table that you are the GM.
        </p>
      </Page>
    );
  }
  return (
    <>
      <Screen />
      {!isGms && connection.value === "lost" && (
        <p class="banner" role="alert">
          <strong>The table does not answer.</strong> This screen carries on when it does.
        </p>
      )}
      {isGms && connection.value === "lost" && (
        <p class="banner" role="alert">
          <strong>The server does not answer.</strong> Every order that it took is saved. Start <code>weathergage</code>{" "}
          again and this page carries on.
        </p>
      )}
    </>
  );
}

function Screen() {
  const at = route.value;
  switch (at.screen) {
    case "harbor":
      return <HarborScreen />;
    case "fleet":
      return <FleetScreen />;
    case "maker":
      return <MakerScreen />;
    case "shipyard":
      return <ShipyardScreen />;
    case "design":
      return <DesignScreen />;
    case "rules":
      return <ReferenceScreen />;
    case "house-rules":
      return <HouseRulesScreen />;
    case "print":
      return <PrintScreen key={at.id} id={at.id} />;
    case "seat":
      return <SeatScreen />;
    case "television":
      return <TelevisionScreen />;
    case "battle":
      return <BattleScreen key={at.id} id={at.id} />;
  }
}
