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
    const control = make("div", { className: "lp-threshold" });
    control.append(this.label, this.slider, this.value, this.rule);
    this.root = parent.appendChild(make("div", {}, control));
    this.sheet = new Sheet(this.root);
  }

  /** @param {Tab} tab */
  show(tab) {
    for (const part of [this.label, this.slider, this.value]) update(part, { hidden: !tab.slider });
    update(this.rule, { textContent: tab.rule });
    if (tab.slider) {
      update(this.label, { textContent: tab.slider.label });
      update(this.slider, { min: String(tab.slider.low), max: String(tab.slider.high), title: tab.slider.help });
    }
    this.#paint(tab);
  }

  /**
   * After any edit but the threshold's, the counts wait for the rest of the tab, so that a click stays quick.
   * @param {Live} live
   */
  follow(live) {
    if (this.#tab && live.threshold !== this.#tab.live.threshold) this.#paint({ ...this.#tab, live });
  }

  /** @param {Tab} tab */
  #paint(tab) {
    this.#tab = tab;
    const { live, roc } = tab;
    update(this.slider, { value: String(wire.setting("threshold") ?? live.threshold) });
    update(this.value, { textContent: String(live.threshold) });
    const chart = roc.chart && { ...roc.chart, traces: [...roc.chart.traces, ...live.marks] };
    this.sheet.show([live.counts, { ...roc, chart }]);
  }
}
