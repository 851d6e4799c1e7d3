// The points, painted on a canvas: SVG markers are too slow past a few hundred.

import { make, pen } from "./dom.js";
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
  /** @type {HTMLCanvasElement[]} */
  #sprites = [];
  #spritesFor = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * @param {Point[]} points
   * @param {View} view
   * @param {number} side
   * @param {Look} look
   */
  paint(points, [[left, right], [bottom, top]], side, look) {
    const pixels = Math.round(side * devicePixelRatio);
    if (this.canvas.width !== pixels) this.canvas.width = this.canvas.height = pixels;
    const scale = markerScale(points.length, side, look) * devicePixelRatio;
    if (this.#spritesFor !== `${scale} ${look.dark}`) [this.#sprites, this.#spritesFor] = [[], `${scale} ${look.dark}`];

    const context = pen(this.canvas);
    context.clearRect(0, 0, pixels, pixels);
    for (const point of points) {
      if (point.undrawn) continue;
      const kind = 4 * point.label + (point.held ? 2 : 0) + (point.wrong ? 1 : 0);
      this.#sprites[kind] ??= draw(point, scale, look);
      const sprite = this.#sprites[kind];
      const x = ((point.x - left) / (right - left)) * pixels - sprite.width / 2;
      const y = ((top - point.y) / (top - bottom)) * pixels - sprite.width / 2;
      context.drawImage(sprite, Math.round(x), Math.round(y)); // whole pixels are sharper, and much faster
    }
  }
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
