// The row of buttons above the board: class, tool, history and view.

import { find, make, update } from "./dom.js";
import { SHAPES } from "./look.js";

const TOOLS = ["add", "spray", "erase", "pan"];

export class Toolbar {
  tool = "add";
  label = 0;
  #classes = "";

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./wire.js").Wire} wire
   */
  constructor(stage, wire) {
    this.stage = stage;
    this.wire = wire;
    this.root = find(stage.root, ".lp-toolbar");
    for (const tool of TOOLS) this.button(tool).onclick = () => this.chooseTool(tool);
    for (const op of ["undo", "redo", "clear", "reset_view"]) this.button(op).onclick = () => wire.edit({ op });
    this.button("class").onclick = () => {
      if (this.classCount >= (wire.state?.maxClasses ?? 0)) return;
      wire.edit({ op: "class" });
      this.chooseClass(this.classCount - 1);
    };
    this.chooseTool(this.tool);
  }

  get classCount() {
    return (this.wire.state?.classes.length ?? 0) + this.wire.pending.filter(({ op }) => op === "class").length;
  }

  /** The class that a right-click adds. */
  get otherLabel() {
    return (this.label + 1) % this.classCount;
  }

  /**
   * @param {string} action
   * @returns {HTMLButtonElement}
   */
  button(action) {
    return find(this.root, `[data-do=${action}]`);
  }

  /** @param {string} chosen */
  chooseTool(chosen) {
    this.tool = this.stage.plot.area.dataset.tool = chosen;
    for (const tool of TOOLS) this.button(tool).ariaPressed = String(tool === chosen);
  }

  /** @param {number} label */
  chooseClass(label) {
    if (label >= this.classCount) return;
    this.label = label;
    if (this.tool !== "spray") this.chooseTool("add");
    this.show();
  }

  show() {
    const { state, pending } = this.wire;
    if (!state) return;
    this.label = Math.min(this.label, this.classCount - 1);
    const chips = find(this.root, ".lp-classes");
    const classes = JSON.stringify([state.classes.map(({ name }) => name), this.stage.look.dark]);
    if (classes !== this.#classes) chips.replaceChildren(...state.classes.map(({ name }, i) => this.#chip(name, i)));
    this.#classes = classes;
    for (const [i, chip] of chips.querySelectorAll("button").entries())
      update(chip, { ariaPressed: String(i === this.label) });
    update(this.button("undo"), { disabled: !state.canUndo && !pending.length });
    update(this.button("redo"), { disabled: !state.canRedo && !pending.some(({ op }) => op === "undo") });
    update(this.button("class"), { disabled: this.classCount >= state.maxClasses });
    const positive = state.positive === null ? "" : `positive class: ${state.classes[state.positive].name}`;
    update(find(this.stage.root, ".lp-key-positive"), { textContent: positive });
  }

  /**
   * @param {string} name
   * @param {number} label
   */
  #chip(name, label) {
    const shape = `<path d="${SHAPES[label][1]}" fill="${this.stage.look.classes[label]}"/>`;
    const chip = make("button", {
      title: `Add points of class ${name} (${(label + 1) % 10})`,
      innerHTML: `<svg class="lp-shape" viewBox="-8 -8 16 16" aria-hidden="true">${shape}</svg>`,
      onclick: () => this.chooseClass(label),
    });
    chip.append(make("span", {}, name));
    return chip;
  }
}
