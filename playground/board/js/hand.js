// θ by hand: a slider for each weight, in the place of the cost chart.

import { find, make, update } from "./dom.js";

export class HandPanel {
  #built = "";
  /** @type {HTMLInputElement | null} its value and range are the visitor's until they let go */
  #held = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./wire.js").Wire} wire
   */
  constructor(root, wire) {
    this.root = root;
    this.wire = wire;
    this.weights = find(root, ".lp-weights");
    /** @type {HTMLSelectElement} */
    this.row = find(root, ".lp-hand select");
    this.row.onchange = () => this.show();
    find(root, "[data-do=start]").onclick = () => wire.edit({ op: "start", value: true });
    find(root, "[data-do=from-zero]").onclick = () => wire.edit({ op: "start", value: false });
  }

  show() {
    const { state, pending } = this.wire;
    const hand = state?.fit?.hand;
    update(find(this.root, ".lp-hand"), { hidden: !hand });
    update(find(this.root, ".lp-cost"), { hidden: Boolean(hand) });
    update(find(this.root, ".lp-started"), { hidden: !state?.hasStart || Boolean(hand) });
    if (!hand) return;
    const classes = hand.targets.map((label) => state.classes[label].name);
    const built = JSON.stringify([hand.names, classes]);
    if (built !== this.#built) {
      this.#built = built;
      this.row.replaceChildren(...classes.map((name) => make("option", {}, `${name} against the rest`)));
      this.row.hidden = classes.length === 1;
      this.weights.replaceChildren(...hand.names.flatMap((name, index) => this.#line(name, index)));
    }
    const row = this.row.selectedIndex;
    this.weights.querySelectorAll("input").forEach((input, i) => {
      if (input === this.#held) return;
      const index = i >> 1;
      const unheard = pending.findLast((edit) => edit.op === "weight" && edit.row === row && edit.index === index);
      const range = hand.ranges[row][index];
      if (input.type === "range") update(input, { min: String(-range), max: String(range), step: String(range / 100) });
      update(input, { value: String(unheard?.value ?? hand.weights[row][index]) });
    });
  }

  /**
   * @param {[string, string]} name of the weight, and of its feature
   * @param {number} index
   */
  #line([weight, feature], index) {
    const slider = make("input", { type: "range", ariaLabel: weight });
    const typed = make("input", { className: "lp-typed", ariaLabel: `${weight}, typed`, autocomplete: "off" });
    for (const input of [slider, typed]) {
      const send = () => this.wire.edit({ op: "weight", row: this.row.selectedIndex, index, value: input.value });
      input.oninput = () => {
        this.#held = input;
        if (input === slider) send();
      };
      input.onblur = () => (this.#held = null);
      input.onchange = () => {
        this.#held = null;
        if (input === typed) send();
      };
    }
    const name = make("b", { textContent: weight });
    return [make("span", {}, name, ` · ${feature}`), slider, typed];
  }
}
