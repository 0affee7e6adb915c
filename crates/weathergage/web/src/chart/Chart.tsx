import { Grid3x3, Maximize, Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Current, Point, Wind } from "../protocol";
import { useShortcuts } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { CompassRose } from "./CompassRose";
import { type Camera, CameraContext } from "./camera";
import { gridShown, ScaleBar, Water } from "./Water";
import "./chart.css";

const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-60, 0],
  ArrowRight: [60, 0],
  ArrowUp: [0, -60],
  ArrowDown: [0, 60],
};

interface Props {
  camera: Camera;
  /** The points to keep in view. */
  action: Point[];
  wind?: Wind;
  current?: Current | null;
  /** SVG, in feet. */
  children: ComponentChildren;
  /** HTML, laid over the sea. */
  labels: ComponentChildren;
  tools?: ComponentChildren;
  /** Something was dragged in from outside the chart. */
  onDrop?: (data: string, at: Point) => void;
}

/** The sea, which fills a `.table` grid, and its instruments, which take the grid's `clear` area. */
export function Chart({ camera, action, wind, current, children, labels, tools, onDrop }: Props) {
  const sea = useRef<HTMLDivElement>(null);
  const clear = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!sea.current || !clear.current) return;
    const element = clear.current;
    const measure = () => {
      const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = element;
      camera.compass = element.querySelector(".compass")?.getBoundingClientRect() ?? camera.compass;
      camera.clear.value = { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
    };
    camera.attach(sea.current);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera]);

  useLayoutEffect(() => {
    if (camera.following.value) camera.follow(action);
  }, [JSON.stringify(action), camera.clear.value]);

  const zoomIn = () => camera.zoomBy(1.4);
  const zoomOut = () => camera.zoomBy(1 / 1.4);
  const showAll = () => {
    camera.following.value = true;
    camera.frame(action);
  };
  const toggleGrid = () => {
    gridShown.value = !gridShown.value;
  };
  useShortcuts({ "+": zoomIn, "=": zoomIn, "-": zoomOut, "0": showAll, g: toggleGrid });

  const pan = (event: KeyboardEvent) => {
    const step = PAN_KEYS[event.key];
    if (step) camera.panBy(...step);
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    onDrop?.(event.dataTransfer?.getData("text/plain") ?? "", camera.toSea(event));
  };

  return (
    <CameraContext.Provider value={camera}>
      <section
        ref={sea}
        class="sea"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus so that the arrow keys can pan it
        tabIndex={0}
        aria-label="The chart. Arrow keys pan it; plus and minus zoom."
        onKeyDown={pan}
        onDragOver={(event) => onDrop && event.preventDefault()}
        onDrop={drop}
      >
        <svg aria-hidden="true">
          <Water />
          <World camera={camera}>{children}</World>
        </svg>
        {labels}
      </section>
      <div ref={clear} class="clear">
        <CompassRose wind={wind} current={current} />
        <ScaleBar />
        <div class="chart-tools panel">
          <IconButton icon={Plus} label="Zoom in" shortcut="+" onClick={zoomIn} />
          <IconButton icon={Minus} label="Zoom out" shortcut="−" onClick={zoomOut} />
          <IconButton icon={Maximize} label="Show every ship" shortcut="0" onClick={showAll} />
          {tools}
          <IconButton icon={Grid3x3} label="Grid" shortcut="G" pressed={gridShown.value} onClick={toggleGrid} />
        </div>
      </div>
    </CameraContext.Provider>
  );
}

/** Apart from the chart, so that panning redraws one attribute. */
function World({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  return <g transform={camera.transform.value.toString()}>{children}</g>;
}
