// Degree and λ, which refit while they move, and the switch above the cost chart.

import { find, update } from "./dom.js";

// 0, then ten round steps for each power of ten.
const STEPS = [1, 1.25, 1.6, 2, 2.5, 3, 4, 5, 6, 8];
const LAMBDAS = [
  0,
  ...[-4, -3, -2, -1, 0, 1, 2].flatMap((power) => STEPS.map((step) => Number(`${step}e${power}`))),
  1000,
];

export class Sliders {
  /**
   * @param {HTMLElement} root
   * @param {import("./wire.js").Wire} wire
   */
  constructor(root, wire) {
    this.root = root;
    this.wire = wire;
    /** @type {HTMLInputElement} */
    this.degree = find(root, "#lp-degree");
    /** @type {HTMLInputElement} */
    this.lam = find(root, "#lp-lam");
    /** @type {HTMLInputElement} */
    this.typed = find(root, "#lp-lam-typed");
    this.typing = false;
    /** @type {NodeListOf<HTMLButtonElement>} */
    this.switches = root.querySelectorAll("[data-show]");

    const set = (/** @type {string} */ name, /** @type {unknown} */ value) => wire.edit({ op: "set", name, value });
    this.lam.max = String(LAMBDAS.length - 1);
    this.degree.oninput = () => set("degree", this.degree.valueAsNumber);
    this.lam.oninput = () => set("lam", LAMBDAS[this.lam.valueAsNumber]);
    this.typed.oninput = () => (this.typing = true);
    this.typed.onblur = () => (this.typing = false);
    this.typed.onchange = () => {
      this.typing = false;
      set("lam", this.typed.value);
    };
    for (const button of this.switches) {
      button.onclick = () => {
        const chosen = button.dataset.show;
        if (chosen !== "hand") set("chart", chosen);
        wire.edit({ op: "hand", value: chosen === "hand" });
      };
    }
  }

  show() {
    const { state } = this.wire;
    if (!state) return;
    const [degree, lam] = [String(this.wire.setting("degree")), this.wire.setting("lam")];
    const { low, high, help } = state.specs.degree;
    update(this.degree, { min: String(low), max: String(high), value: degree, title: help });
    update(find(this.root, ".lp-degree-value"), { textContent: degree });
    const stop = Math.max(
      LAMBDAS.findLastIndex((value) => value <= lam),
      lam > 0 ? 1 : 0,
    );
    update(this.lam, { value: String(stop), ariaValueText: String(lam), title: state.specs.lam.help });
    if (!this.typing) update(this.typed, { value: String(lam) });
    const shown = state.fit?.hand ? "hand" : state.settings.chart;
    for (const button of this.switches) {
      update(button, { ariaPressed: String(button.dataset.show === shown), disabled: !state.fit });
    }
  }
}
