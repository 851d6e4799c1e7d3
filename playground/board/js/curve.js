// The cost chart, with a marker that playback moves along it.

import { find } from "./dom.js";
import { Lines } from "./lines.js";
import { baseAxis, baseLayout } from "./look.js";
import { bytes } from "./packing.js";

export class CostChart {
  /** @type {Curve | null} */
  curve = null;
  #drawn = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.lines = new Lines(find(root, ".lp-cost-chart"));
    this.marker = find(root, ".lp-cost-marker");
  }

  /** @param {Look} look */
  paint(look) {
    const size = { width: this.root.offsetWidth, height: this.root.offsetHeight };
    const drawn = JSON.stringify([this.curve, size, look]);
    if (drawn === this.#drawn || size.width < 50 || size.height < 50) return;
    this.#drawn = drawn;
    const margin = { l: 60 * look.size, r: 12, t: 10, b: 40 * look.size, autoexpand: false };
    this.lines.draw(this.traces(look), { ...this.layout(look), ...size, margin });
  }

  /** @param {Frame | null} frame */
  mark(frame) {
    const axes = this.lines.element._fullLayout;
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
    const y = Array.from(new Float64Array(bytes(this.curve?.values ?? "").buffer));
    const style = { line: { color: look.accent, width: 2.4 * look.size }, marker: { size: 5.5 * look.size } };
    return [
      {
        type: "scatter",
        mode: y.length > 40 ? "lines" : "lines+markers",
        x: [...y.keys()],
        y,
        cliponaxis: false,
        ...style,
      },
    ];
  }

  /** @param {Look} look */
  layout(look) {
    const [[, last], range] = this.curve?.window ?? [
      [0, 10],
      [0, 1],
    ];
    const scale = { type: this.curve?.log ? "log" : "linear", range: [...range], minorloglabels: "none" };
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
      },
    };
  }
}
