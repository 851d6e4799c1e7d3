// The charts of the tabs and the lessons. Painting one takes as long as a click, so each is painted only when it has
// changed and is on screen, in a task of its own.

import { make, update } from "./dom.js";
import { SHAPES, baseAxis, baseLayout, lookOf } from "./look.js";

/**
 * @typedef {object} Figure what `playground.chart.figure` makes
 * @property {object[]} traces
 * @property {Record<string, any>} layout
 * @property {number} height
 * @property {string} label
 * @property {string} title
 */

const CONFIG = { displayModeBar: false, showTips: false, scrollZoom: false };

/** @type {Map<Element, Chart>} by the element that Plotly draws in */
const charts = new Map();
/** @type {WeakMap<Element, Chart[]>} */
const rows = new WeakMap();
let timer = 0;

const resizes = new ResizeObserver(paintSoon);
const sightings = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) Object.assign(charts.get(target) ?? {}, { inSight: isIntersecting });
  paintSoon();
});

/** @param {Component<Figure[]>} component */
export default function mount({ data, parentElement }) {
  if (!rows.has(parentElement) || !rows.get(parentElement)?.[0]?.root.isConnected) rows.set(parentElement, []);
  const row = /** @type {Chart[]} */ (rows.get(parentElement));
  const holder = parentElement.querySelector(".lp-charts") ?? parentElement.appendChild(make("div", { className: "lp-charts" }));
  for (const chart of row.splice(data.length)) chart.root.remove();
  data.forEach((figure, index) => (row[index] ??= new Chart(holder)).show(figure));
}

export class Chart {
  inSight = false;
  /** @type {Figure | undefined} */
  #figure;
  #wanted = "";
  #painted = "";

  /** @param {Element} parent */
  constructor(parent) {
    this.title = make("figcaption");
    this.plot = make("div", { className: "lp-chart", role: "img" });
    this.root = parent.appendChild(make("figure", {}, this.title, this.plot));
    charts.set(this.plot, this);
    resizes.observe(this.plot);
    sightings.observe(this.plot);
  }

  /** @param {Figure} figure */
  show(figure) {
    const wanted = JSON.stringify(figure);
    if (wanted !== this.#wanted) this.plot.ariaBusy = "true";
    [this.#figure, this.#wanted] = [figure, wanted];
    update(this.title, { textContent: figure.title, hidden: !figure.title });
    update(this.plot, { ariaLabel: figure.label });
    update(this.plot.style, { height: `${figure.height}px` });
    paintSoon();
  }

  /** Whether there was anything to do. */
  paint() {
    if (!this.inSight || !this.#figure) return false;
    const [look, width] = [lookOf(this.plot), this.plot.offsetWidth];
    const painted = `${width} ${look.dark} ${look.size} ${this.#wanted}`;
    const isDue = painted !== this.#painted && width > 50;
    if (isDue) {
      this.#painted = painted;
      const { traces, layout, height } = resolved(this.#figure, look);
      Plotly.react(this.plot, traces, { ...dressed(layout, look), width, height }, CONFIG);
    }
    this.plot.ariaBusy = "false";
    return isDue;
  }
}

function paintSoon() {
  timer ||= setTimeout(() => {
    timer = 0;
    for (const [plot, chart] of charts) {
      if (!plot.isConnected) forget(plot);
      else if (chart.paint()) return paintSoon();
    }
  });
}

/** @param {Element} plot */
function forget(plot) {
  charts.delete(plot);
  resizes.unobserve(plot);
  sightings.unobserve(plot);
  Plotly.purge(plot);
}

/**
 * A copy with the tokens filled in. Only colours and symbols are looked at, so a class may be called "$ink".
 * @param {any} value
 * @param {Look} look
 * @returns {any}
 */
function resolved(value, look, name = "") {
  if (Array.isArray(value)) return value.map((each) => resolved(each, look, name));
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolved(each, look, key)]));
  }
  if (typeof value !== "string" || value[0] !== "$") return value;
  const [, token, index, rest] = /** @type {string[]} */ (value.match(/^\$([a-z]*)(\d?)(.*)/));
  if (name === "symbol") return SHAPES[Number(index)][0] + rest;
  if (!name.includes("color")) return value;
  const colour = index ? look.classes[Number(index)] : /** @type {any} */ (look)[token];
  return rest ? `rgba(${[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))},${rest.slice(1)})` : colour;
}

/**
 * A layout in the page's style. What it sets itself comes first.
 * @param {Record<string, any>} layout
 * @param {Look} look
 */
function dressed(layout, look) {
  const axis = (/** @type {any} */ own = {}, extra = {}) => {
    const base = baseAxis(look, own.title?.text ?? own.title ?? "");
    return { ...base, zerolinecolor: look.faint, ...extra, ...own, title: base.title };
  };
  const flat = { fixedrange: true, ticklabelstandoff: 4 };
  const solid = { showbackground: false, showspikes: false, gridcolor: look.dark ? "#353a4b" : "#d9dce6" };
  const { scene } = layout;
  return {
    ...baseLayout(look),
    dragmode: false,
    hoverlabel: { bgcolor: look.paper, bordercolor: look.faint, font: { color: look.ink, family: look.font } },
    ...layout,
    margin: { l: 58 * look.size, r: 12, t: layout.showlegend ? 30 : 10, b: 44 * look.size, ...layout.margin },
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", font: { color: look.ink }, ...layout.legend },
    xaxis: axis(layout.xaxis, flat),
    yaxis: axis(layout.yaxis, flat),
    ...(scene && { scene: { ...scene, xaxis: axis(scene.xaxis, solid), yaxis: axis(scene.yaxis, solid), zaxis: axis(scene.zaxis, solid) } }),
  };
}
