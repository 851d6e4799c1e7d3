// The top of the Evaluate tab. While the threshold is dragged, the counts come with the board's own replies, so they
// and the boundary move together.

import { Sheet } from "./chart.js";
import { make, update } from "./dom.js";
import { wire } from "./main.js";

/**
 * @typedef {import("./chart.js").Block} Block
 * @typedef {{ threshold: number, counts: Block, marks: object[] }} Live `marks` are traces that go on the ROC chart
 * @typedef {{ label: string, help: string, low: number, high: number }} Spec
 * @typedef {{ live: Live, roc: Block, slider: Spec | null, rule: string }} Tab
 */

/** @type {Panel | undefined} */
let panel;

/** @param {Component<Tab>} component */
export default function mount({ data, parentElement }) {
  if (panel?.root.parentElement !== parentElement) panel = new Panel(parentElement);
  panel.show(data);
}

wire.addEventListener("reply", (event) => {
  const { reply, isNew } = /** @type {CustomEvent<{ reply: Reply, isNew: boolean }>} */ (event).detail;
  if (isNew && reply.panel && panel?.root.isConnected) panel.follow(/** @type {Live} */ (reply.panel));
});

class Panel {
  /** @type {Tab | undefined} */
  #tab;

  /** @param {Element} parent */
  constructor(parent) {
    this.slider = make("input", { type: "range", id: "lp-threshold", step: "0.01" });
    this.slider.oninput = () => wire.edit({ op: "set", name: "threshold", value: this.slider.valueAsNumber });
    this.label = make("label");
    this.label.htmlFor = this.slider.id;
    this.value = make("b");
    this.rule = make("span");
    const control = make("div", { className: "lp-threshold" }, this.label, this.slider, this.value, this.rule);
    this.root = parent.appendChild(make("div", {}, control));
    this.sheet = new Sheet(this.root);
  }

  /** @param {Tab} tab */
  show(tab) {
    this.#tab = tab;
    for (const part of [this.label, this.slider, this.value]) update(part, { hidden: !tab.slider });
    update(this.rule, { textContent: tab.rule });
    if (tab.slider) {
      update(this.label, { textContent: tab.slider.label });
      update(this.slider, { min: String(tab.slider.low), max: String(tab.slider.high), title: tab.slider.help });
    }
    this.follow(tab.live);
  }

  /** @param {Live} live */
  follow(live) {
    if (!this.#tab?.roc.chart) return;
    const { roc } = this.#tab;
    const { chart } = this.#tab.roc;
    // After any other edit the marks wait for their curves, which come when the gesture ends.
    if (live.threshold !== this.#tab.live.threshold) this.#tab.live = live;
    update(this.slider, { value: String(wire.setting("threshold") ?? live.threshold) });
    update(this.value, { textContent: String(live.threshold) });
    this.sheet.show([live.counts, { ...roc, chart: { ...chart, traces: [...chart.traces, ...this.#tab.live.marks] } }]);
  }
}
