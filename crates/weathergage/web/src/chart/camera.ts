import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Point } from "../protocol";
import { type Box, bounds, clamp, holds, mix } from "./geometry";
import { tween } from "./motion";

/** Scales, in pixels to the foot. */
const FARTHEST = 0.02;
const NEAREST = 12;
const NEAREST_FRAMING = 3.4;

function fitted(box: Box, within: Box): ZoomTransform {
  const [width, height] = [within.right - within.left, within.bottom - within.top];
  const fits = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
  const k = clamp(fits * 0.82, FARTHEST, NEAREST_FRAMING);
  const x = within.left + width / 2 - (k * (box.left + box.right)) / 2;
  const y = within.top + height / 2 - (k * (box.top + box.bottom)) / 2;
  return new ZoomTransform(k, x, y);
}

/** What part of the sea is on screen. It follows the action until a person pans or zooms. */
export class Camera {
  readonly transform = signal(zoomIdentity);
  readonly scale = computed(() => this.transform.value.k);
  /** The part of the chart that no panel covers, in pixels. */
  readonly clear = signal<Box>({ left: 0, top: 0, right: 0, bottom: 0 });
  /** The corner of it that the compass takes. */
  compass: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly following = signal(true);

  private sea?: HTMLElement;
  private framed = false;
  private stopGliding = () => {};
  private readonly behavior = zoom<HTMLElement, unknown>()
    .scaleExtent([FARTHEST, NEAREST])
    .clickDistance(4)
    .filter((event) => event.type === "wheel" || !(event.button || event.target.closest("button, .grip")))
    .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      if (event.sourceEvent) this.takeOver();
      this.transform.value = event.transform;
    });

  attach(sea: HTMLElement) {
    this.sea = sea;
    select(sea).call(this.behavior).on("dblclick.zoom", null);
  }

  toScreen(point: Point, transform = this.transform.value): Point {
    const [x, y] = transform.apply([point.x, -point.y]);
    return { x, y };
  }

  /** The point of the sea under a pointer. */
  toSea({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.sea?.getBoundingClientRect() ?? {};
    const [x, y] = this.transform.value.invert([clientX - left, clientY - top]);
    return { x, y: -y };
  }

  panBy(right: number, down: number) {
    this.takeOver();
    const now = this.transform.value;
    this.jumpTo(new ZoomTransform(now.k, now.x - right, now.y - down));
  }

  zoomBy(factor: number) {
    this.takeOver();
    const { left, right, top, bottom } = this.clear.value;
    if (this.sea) this.behavior.scaleBy(select(this.sea), factor, [(left + right) / 2, (top + bottom) / 2]);
  }

  /** Brings the points to the middle of the clear water. */
  frame(points: Point[]) {
    const [from, to] = [this.transform.value, this.framing(points)];
    this.stopGliding();
    if (this.framed) {
      this.stopGliding = tween((share) =>
        this.jumpTo(new ZoomTransform(mix(from.k, to.k, share), mix(from.x, to.x, share), mix(from.y, to.y, share))),
      );
    } else {
      this.jumpTo(to);
    }
    this.framed = true;
  }

  /** Frames the points only if some are out of sight or all are needlessly small, so that the chart seldom shifts. */
  follow(points: Point[]) {
    const tooFar = this.framing(points).k > this.scale.value * 1.45;
    if (!this.framed || tooFar || !this.shows(points)) this.frame(points);
  }

  shows(points: Point[], transform = this.transform.value): boolean {
    return points
      .map((point) => this.toScreen(point, transform))
      .every((point) => holds(this.clear.value, point) && !holds(this.compass, point));
  }

  takeOver() {
    this.stopGliding();
    this.following.value = false;
  }

  /** If the compass would cover a point, they go beside it or under it, whichever leaves them larger. */
  private framing(points: Point[]): ZoomTransform {
    const [clear, box] = [this.clear.value, bounds(points)];
    const centered = fitted(box, clear);
    if (this.shows(points, centered)) return centered;
    const beside = fitted(box, { ...clear, left: this.compass.right });
    const under = fitted(box, { ...clear, top: this.compass.bottom });
    return beside.k >= under.k ? beside : under;
  }

  private jumpTo(transform: ZoomTransform) {
    if (this.sea) this.behavior.transform(select(this.sea), transform);
  }
}

export const CameraContext = createContext(new Camera());

export const useCamera = () => useContext(CameraContext);
