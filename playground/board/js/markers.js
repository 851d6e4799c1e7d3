// The points, painted on a canvas: SVG markers are too slow past a few hundred.

import { make, pen, update } from "./dom.js";
import { SHAPES } from "./look.js";

const SPRITE = 26; // its side, in the units of SHAPES
const RING = 9.5;

/**
 * How large markers are, against the units of SHAPES. They shrink in a crowd.
 * @param {number} count
 * @param {number} side of the plot, in pixels
 * @param {Look} look
 */
export function markerScale(count, side, look) {
  return (count > 4000 ? 0.42 : count > 800 ? 0.62 : 0.92) * (side < 400 ? 0.82 : 1) * look.size;
}

export class Markers {
  /** @type {HTMLCanvasElement[]} for each kind of point */
  #sprites = [];
  #spritesFor = "";
  /** What the canvas holds. */
  #painted = { setting: "", points: /** @type {Point[]} */ ([]), kinds: /** @type {number[]} */ ([]) };
  /** The position of the point that moved last. It has a canvas to itself, so a drag repaints no other. */
  #loose = -1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLCanvasElement} looseCanvas
   */
  constructor(canvas, looseCanvas) {
    this.canvas = canvas;
    this.looseCanvas = looseCanvas;
  }

  /**
   * @param {Point[]} points
   * @param {View} view
   * @param {number} side
   * @param {Look} look
   */
  paint(points, view, side, look) {
    const [[left, right], [bottom, top]] = view;
    const pixels = Math.round(side * devicePixelRatio);
    const scale = markerScale(points.length, side, look) * devicePixelRatio;
    if (this.#spritesFor !== `${scale} ${look.dark}`) [this.#sprites, this.#spritesFor] = [[], `${scale} ${look.dark}`];
    const kinds = points.map(({ label, held, wrong }) => 4 * label + (held ? 2 : 0) + (wrong ? 1 : 0));

    /** @type {(context: CanvasRenderingContext2D, row: number) => void} */
    const stamp = (context, row) => {
      this.#sprites[kinds[row]] ??= draw(points[row], scale, look);
      const sprite = this.#sprites[kinds[row]];
      const x = ((points[row].x - left) / (right - left)) * pixels - sprite.width / 2;
      const y = ((top - points[row].y) / (top - bottom)) * pixels - sprite.width / 2;
      context.drawImage(sprite, Math.round(x), Math.round(y)); // whole pixels are sharper, and much faster
    };

    const before = this.#painted;
    const setting = `${view} ${pixels} ${this.#spritesFor} ${points.length}`;
    const isShown = (/** @type {number} */ row) => row !== this.#loose && !points[row].undrawn;
    const comparable = setting === before.setting;
    const moved = comparable ? points.findIndex((point, row) => isShown(row) && point !== before.points[row]) : -1;
    if (!comparable || moved >= 0 || kinds.some((kind, row) => kind !== before.kinds[row] && isShown(row))) {
      if (!comparable || moved >= 0) this.#loose = moved;
      this.#painted = { setting, points, kinds };
      const context = cleared(this.canvas, pixels);
      for (let row = 0; row < points.length; row++) if (isShown(row)) stamp(context, row);
    }
    const loose = cleared(this.looseCanvas, this.#loose < 0 ? 0 : pixels);
    if (this.#loose >= 0) stamp(loose, this.#loose);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pixels along a side
 */
function cleared(canvas, pixels) {
  update(canvas, { width: pixels, height: pixels });
  const context = pen(canvas);
  context.clearRect(0, 0, pixels, pixels);
  return context;
}

/**
 * A held-out point is hollow, and a wrongly classified one has a ring.
 * @param {Point} point
 * @param {number} scale
 * @param {Look} look
 */
function draw(point, scale, look) {
  const side = Math.ceil((point.wrong ? SPRITE - 4 : SPRITE - 10) * scale);
  const sprite = make("canvas", { width: side, height: side });
  const context = pen(sprite);
  const [shape, colour] = [new Path2D(SHAPES[point.label][1]), look.classes[point.label]];
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  Object.assign(context, {
    fillStyle: point.held ? look.paper : colour,
    strokeStyle: point.held ? colour : look.paper,
    lineWidth: point.held ? 1.8 : 1,
    lineJoin: "round",
  });
  context.fill(shape);
  context.stroke(shape);
  if (point.wrong) {
    Object.assign(context, { strokeStyle: look.ink, lineWidth: 1.3 });
    context.beginPath();
    context.arc(0, 0, RING, 0, 2 * Math.PI);
    context.stroke();
  }
  return sprite;
}
