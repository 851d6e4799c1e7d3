// Editing by keyboard: a cursor that appears while the board has the focus.

import { find } from "./dom.js";

/** @type {Record<string, Pair>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const REACH = 14;

export class Cursor {
  /** @type {Pair} */
  #pixel = [0, 0];
  /** @type {{ at: Pair, label: number, gesture: string } | null} */
  #carried = null;
  #visited = -1;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./toolbar.js").Toolbar} toolbar
   * @param {import("./tip.js").Tip} tip
   * @param {(edit: Edit) => void} edit
   */
  constructor(stage, toolbar, tip, edit) {
    this.stage = stage;
    this.plot = stage.plot;
    this.toolbar = toolbar;
    this.tip = tip;
    this.edit = edit;
    this.element = find(stage.root, ".lp-cursor");
    const { area } = stage.plot;
    area.onfocus = () => this.#goTo([this.plot.side / 2, this.plot.side / 2]);
    area.onblur = () => {
      this.element.hidden = true;
      this.#carry(null);
      tip.restAt(null);
    };
    area.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#press(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was the cursor's
   */
  #press({ key, shiftKey }) {
    const { plot } = this;
    const point = plot.nearest(this.#pixel, REACH);
    if (key in ARROWS) {
      const [across, down] = ARROWS[key].map((sign) => (sign * plot.side) / (shiftKey ? 10 : 50));
      this.#goTo([this.#pixel[0] + across, this.#pixel[1] + down]);
      const to = plot.toPlace(this.#pixel);
      if (this.#carried) {
        this.edit({ op: "move", ...this.#carried, to });
        this.#carried.at = to;
      }
      this.stage.announce(to.join(", "));
    } else if (this.#carried && [" ", "Enter", "Escape"].includes(key)) {
      this.#carry(null);
    } else if (key === "Enter") {
      this.edit({ op: "add", places: [plot.toPlace(this.#pixel)], label: this.toolbar.label });
    } else if (key === " ") {
      this.#carry(point);
      this.stage.announce(point ? "Picked up. Arrows move it" : "There is no point here");
    } else if (key === "Delete" || key === "Backspace") {
      this.#carry(null);
      if (point) this.edit({ op: "remove", at: [point.x, point.y], label: point.label });
    } else if (key.toLowerCase() === "n" && plot.points.length) {
      this.#visit(shiftKey ? -1 : 1);
    } else {
      return false;
    }
    return true;
  }

  /** @param {number} by */
  #visit(by) {
    const drawn = this.plot.points.filter((point) => !point.undrawn);
    this.#visited = (Math.max(this.#visited + by, -1) + drawn.length) % drawn.length;
    const { x, y, label } = drawn[this.#visited];
    this.#carry(null);
    this.#goTo(this.plot.toPixels(x, y));
    this.stage.announce(`Class ${this.stage.state?.classes[label]?.name} at ${x}, ${y}`);
  }

  /** @param {Point | null} point */
  #carry(point) {
    this.#carried = point && { at: [point.x, point.y], label: point.label, gesture: String(Math.random()) };
    this.element.classList.toggle("lp-carrying", Boolean(point));
  }

  /** @param {Pair} pixel */
  #goTo(pixel) {
    this.#pixel = this.plot.within(pixel);
    this.element.hidden = false;
    this.element.style.translate = `${this.#pixel[0]}px ${this.#pixel[1]}px`;
    this.tip.restAt(this.#pixel);
  }
}
