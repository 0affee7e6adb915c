import { LineStage } from "./line/LineStage";
import { MapStage } from "./map/MapStage";
import { useTable } from "./table";

export const Stage = () => (useTable().view.ground.kind === "map" ? <MapStage /> : <LineStage />);
