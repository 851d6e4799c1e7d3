// Sheets of charts and tables, for the tabs and the lessons. Painting a chart takes as long as a click, so each is
// painted only when it has changed and is on screen, in a task of its own.

import { make, update } from "./dom.js";
import { baseAxis, baseLayout, lookOf, SHAPES } from "./look.js";
import { wire } from "./main.js";

/**
 * @typedef {{ traces: object[], layout: Record<string, any>, height: number, label: string }} Drawing
 * @typedef {{ title: string, note: string, chart?: Drawing, html?: string }} Block Python has escaped the `html`
 */

const CONFIG = { displayModeBar: false, showTips: false, scrollZoom: false };
const POLL_MS = 150;

/** @type {WeakMap<Element, Sheet>} */
const sheets = new WeakMap();
/** @type {Map<Element, Chart>} by the element that Plotly draws in */
const charts = new Map();
let timer = 0;

// Leaving the page changes an element's size too.
const resizes = new ResizeObserver(paintSoon);
const sightings = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    Object.assign(charts.get(target) ?? {}, { inSight: isIntersecting });
  paintSoon();
});

/** @param {Component<{ blocks: Block[] } | { progress: number }>} component */
export default function mount({ data, parentElement, setStateValue }) {
  const kept = sheets.get(parentElement);
  const sheet = kept?.root.parentElement === parentElement ? kept : new Sheet(parentElement);
  sheets.set(parentElement, sheet);
  if ("blocks" in data) sheet.show(data.blocks);
  else sheet.wait(data.progress, () => setStateValue("asked", performance.now()));
}

export class Sheet {
  /** @type {Figure[]} */
  #figures = [];
  #poll = 0;

  /** @param {Element} parent */
  constructor(parent) {
    this.bar = make("progress");
    this.working = make("label", { className: "lp-working", hidden: true }, "Computing…", this.bar);
    this.root = parent.appendChild(make("div", { className: "lp-sheet" }, this.working));
  }

  /** @param {Block[]} blocks */
  show(blocks) {
    this.#setBusy(false);
    for (const figure of this.#figures.splice(blocks.length)) figure.root.remove();
    for (const [index, block] of blocks.entries()) {
      this.#figures[index] ??= new Figure(this.root);
      this.#figures[index].show(block);
    }
  }

  /**
   * @param {number} progress
   * @param {() => void} ask for news, which must not get in the way of a gesture
   */
  wait(progress, ask) {
    this.#setBusy(true);
    this.bar.value = progress;
    this.#poll = setInterval(() => {
      if (!this.root.isConnected) clearInterval(this.#poll);
      else if (!wire.away && !wire.busy() && !wire.pending.length) ask();
    }, POLL_MS);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    clearInterval(this.#poll);
    update(this.root, { ariaBusy: String(busy) });
    update(this.working, { hidden: !busy });
  }
}

class Figure {
  /** @type {Chart | null} */
  #chart = null;
  /** @type {string | undefined} */
  #html;

  /** @param {Element} parent */
  constructor(parent) {
    this.title = make("figcaption");
    this.body = make("div");
    this.note = make("p");
    this.root = parent.appendChild(make("figure", {}, this.title, this.body, this.note));
  }

  /** @param {Block} block */
  show({ title, note, chart, html }) {
    update(this.title, { textContent: title });
    update(this.note, { textContent: note });
    if (html !== this.#html) {
      [this.#html, this.#chart] = [html, null];
      this.body.innerHTML = html ?? "";
    }
    if (!chart) return;
    this.#chart ??= new Chart(this.body);
    this.#chart.show(chart);
  }
}

class Chart {
  inSight = false;
  #wanted = "";
  #painted = "";

  /** @param {Element} parent */
  constructor(parent) {
    this.plot = parent.appendChild(make("div", { className: "lp-chart", role: "img" }));
    charts.set(this.plot, this);
    resizes.observe(this.plot);
    sightings.observe(this.plot);
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    const wanted = JSON.stringify(drawing);
    if (wanted !== this.#wanted) update(this.plot, { ariaBusy: "true", ariaLabel: drawing.label });
    update(this.plot.style, { height: `${drawing.height}px` });
    this.#wanted = wanted;
    paintSoon();
  }

  /** Whether there was anything to do. */
  paint() {
    if (!this.inSight) return false;
    const [look, width] = [lookOf(this.plot), this.plot.offsetWidth];
    const painted = `${width} ${look.dark} ${look.size} ${this.#wanted}`;
    const isDue = painted !== this.#painted && width > 50;
    if (isDue) {
      this.#painted = painted;
      const { traces, layout, height } = resolved(JSON.parse(this.#wanted), look);
      Plotly.react(this.plot, traces, { ...dressed(layout, look), width, height }, CONFIG);
    }
    update(this.plot, { ariaBusy: "false" });
    return isDue;
  }
}

function paintSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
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
    ...(scene && {
      scene: {
        ...scene,
        xaxis: axis(scene.xaxis, solid),
        yaxis: axis(scene.yaxis, solid),
        zaxis: axis(scene.zaxis, solid),
      },
    }),
  };
}
