// The cost chart, with a marker that playback moves along it.

import { find } from "./dom.js";
import { baseAxis, baseLayout } from "./look.js";
import { bytes } from "./packing.js";

export class CostChart {
  /** @type {Curve | null} */
  curve = null;
  #drawn = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {any} */
    this.chart = find(root, ".lp-cost-chart");
    this.marker = find(root, ".lp-cost-marker");
  }

  /** @param {Look} look */
  paint(look) {
    const size = { width: this.root.offsetWidth, height: this.root.offsetHeight };
    const drawn = JSON.stringify([this.curve, size, look]);
    if (drawn === this.#drawn || size.width < 50 || size.height < 50) return;
    this.#drawn = drawn;
    const margin = { l: 60 * look.size, r: 12, t: 10, b: 40 * look.size, autoexpand: false };
    Plotly.react(this.chart, this.traces(look), { ...this.layout(look), ...size, margin }, { staticPlot: true });
  }

  /** @param {Frame | null} frame */
  mark(frame) {
    const axes = this.chart._fullLayout;
    this.marker.hidden = !frame || frame.height === null || !axes;
    if (!frame || this.marker.hidden) return;
    const [x, y] = [
      axes.xaxis._offset + axes.xaxis.d2p(frame.iteration),
      axes.yaxis._offset + axes.yaxis.d2p(frame.height),
    ];
    this.marker.style.translate = `${x}px ${y}px`;
  }

  /** @param {Look} look */
  traces(look) {
    const y = this.#values();
    const style = { line: { color: look.accent, width: 2.4 * look.size }, marker: { size: 5.5 * look.size } };
    return [{ type: "scatter", mode: y.length > 40 ? "lines" : "lines+markers", y, cliponaxis: false, ...style }];
  }

  /** @param {Look} look */
  layout(look) {
    const last = Math.max(this.#values().length - 1, 1);
    const scale = this.curve?.log ? { type: "log", minorloglabels: "none" } : { type: "linear", rangemode: "tozero" };
    return {
      ...baseLayout(look),
      xaxis: {
        ...baseAxis(look, "iteration"),
        range: [0, last],
        nticks: 7,
        exponentformat: "none",
        ...(last < 7 && { dtick: 1 }),
      },
      yaxis: {
        ...baseAxis(look, this.curve?.title ?? "cost J"),
        ...scale,
        nticks: 7,
        ticklabelstandoff: 5,
        ...(!this.curve && { range: [0, 1] }),
      },
    };
  }

  #values() {
    return Array.from(new Float64Array(bytes(this.curve?.values ?? "").buffer));
  }
}
