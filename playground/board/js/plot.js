// The boundary chart, in three layers: shading, then Plotly's axes and boundary, then the points.

import { find } from "./dom.js";
import { Lines } from "./lines.js";
import { baseAxis, baseLayout } from "./look.js";
import { Markers } from "./markers.js";
import { bytes } from "./packing.js";
import { shade } from "./shading.js";

/** @type {Picture} */
const BLANK = { boundary: "", own: [], shading: "", wrong: "" };

export class Plot {
  /** @type {View} what the visitor sees */
  view = [
    [-1, 1],
    [-1, 1],
  ];
  /** @type {View} what the picture covers; during a pan it lags behind */
  pictured = this.view;
  picture = BLANK;
  /** @type {Point[]} */
  points = [];
  /** @type {[string, string]} */
  axes = ["", ""];
  side = 0;
  #frame = 0;
  #due = false;

  /**
   * @param {HTMLElement} root
   * @param {Look} look
   */
  constructor(root, look) {
    this.root = root;
    this.look = look;
    this.area = find(root, ".lp-area");
    this.lines = new Lines(find(root, ".lp-boundary"));
    /** @type {HTMLCanvasElement} */
    this.shading = find(root, ".lp-shading canvas");
    this.markers = new Markers(find(root, ".lp-points"), find(root, ".lp-loose"));
    this.margin = { l: 0, t: 0, r: 0, b: 0 };
  }

  /**
   * Take in a new size or theme.
   * @param {Look} look
   */
  measure(look) {
    const { offsetLeft: l, offsetTop: t, offsetWidth: side } = this.area;
    this.margin = { l, t, r: this.root.offsetWidth - l - side, b: this.root.offsetHeight - t - side };
    this.side = side;
    this.look = look;
  }

  /**
   * @param {Picture | undefined} picture
   * @param {View} pictured
   */
  show(picture, pictured) {
    this.picture = picture ?? BLANK;
    this.pictured = pictured;
    this.paint();
  }

  /** However often this is called in one task, the chart is painted once, at its end. */
  paint() {
    if (!this.#due) queueMicrotask(() => this.#paintNow());
    this.#due = true;
  }

  #paintNow() {
    cancelAnimationFrame(this.#frame);
    [this.#frame, this.#due] = [0, false];
    if (!this.side) return;
    const { side, margin, look } = this;
    const size = { width: side + margin.l + margin.r, height: side + margin.t + margin.b };
    this.lines.draw(this.traces(look), { ...this.layout(look), ...size, margin: { ...margin, autoexpand: false } });
    shade(this.shading, this.picture.shading, look);
    const [left, top] = this.toPixels(this.pictured[0][0], this.pictured[1][1]);
    const [right, bottom] = this.toPixels(this.pictured[0][1], this.pictured[1][0]);
    this.shading.style.transform = `translate(${left}px, ${top}px) scale(${(right - left) / side}, ${(bottom - top) / side})`;
    this.markers.paint(this.points, this.view, side, look);
  }

  /** @param {Point[]} points */
  showPoints(points) {
    this.points = points;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.markers.paint(this.points, this.view, this.side, this.look);
    });
  }

  /** @param {View} view */
  showView(view) {
    this.view = view;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.paint());
  }

  /** @param {Look} look */
  traces(look) {
    const width = 2.4 * look.size;
    return [
      this.#line(this.picture.boundary, { color: look.ink, width }),
      ...this.picture.own.map(([label, line]) => this.#line(line, { color: look.classes[label], width, dash: "dash" })),
    ];
  }

  /** @param {Look} look */
  layout(look) {
    const [xaxis, yaxis] = this.view.map((range, i) => ({
      ...baseAxis(look, this.axes[i]),
      type: "linear",
      range: [...range],
      exponentformat: "SI",
      minexponent: 4,
      nticks: 8,
      ticklabelstandoff: 3,
    }));
    return { ...baseLayout(look), xaxis, yaxis };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Pair}
   */
  toPixels(x, y) {
    const [[left, right], [bottom, top]] = this.view;
    return [((x - left) / (right - left)) * this.side, ((top - y) / (top - bottom)) * this.side];
  }

  /**
   * The place under a pixel, to a twentieth of a pixel: further digits would only lengthen links and tables.
   * @param {Pair} pixel
   * @returns {Pair}
   */
  toPlace([across, down]) {
    const [x, y] = [across / this.side, 1 - down / this.side].map((share, axis) => {
      const [low, high] = this.view[axis];
      const exponent = Math.floor(Math.log10((high - low) / this.side / 20));
      return Number(`${Math.round((low + share * (high - low)) / 10 ** exponent)}e${exponent}`);
    });
    return [x, y];
  }

  /**
   * The closest pixel inside the plot.
   * @param {Pair} pixel
   * @returns {Pair}
   */
  within([across, down]) {
    return [Math.min(Math.max(across, 0), this.side), Math.min(Math.max(down, 0), this.side)];
  }

  /**
   * @param {Pair} pixel
   * @param {number} reach in pixels
   */
  nearest([across, down], reach) {
    let found = null;
    for (const point of this.points) {
      if (point.undrawn) continue;
      const [x, y] = this.toPixels(point.x, point.y);
      const distance = Math.hypot(x - across, y - down);
      if (distance <= reach) [found, reach] = [point, distance];
    }
    return found;
  }

  /**
   * @param {string} packed
   * @param {object} style
   */
  #line(packed, style) {
    const shares = new Float32Array(bytes(packed).buffer);
    const [x, y] = this.pictured.map(([low, high], axis) =>
      Array.from({ length: shares.length / 2 || 1 }, (_, i) => low + shares[2 * i + axis] * (high - low)),
    );
    return { type: "scatter", mode: "lines", x, y, line: { ...style, simplify: false }, showlegend: false };
  }
}
