// The probability under a resting pointer. Python works it out, so it is exact.

import { find, make } from "./dom.js";

const REST_MS = 90;

export class Tip {
  #timer = 0;
  /** @type {Pair | null} */
  #pixel = null;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./wire.js").Wire} wire
   * @param {import("./pointer.js").Pointer} pointer
   */
  constructor(stage, wire, pointer) {
    this.stage = stage;
    this.wire = wire;
    this.element = find(stage.root, ".lp-tip");
    const { area } = stage.plot;
    area.addEventListener("pointerleave", () => this.restAt(null));
    area.addEventListener("pointermove", (event) => this.restAt(event.buttons ? null : pointer.pixelOf(event)));
    area.addEventListener("wheel", () => this.restAt(null), { passive: true });
  }

  /** @param {Pair | null} pixel */
  restAt(pixel) {
    clearTimeout(this.#timer);
    this.#pixel = pixel;
    if (!this.element.hidden) this.element.hidden = true;
    this.wire.ask({ probe: undefined });
    if (!pixel) return;
    this.#timer = setTimeout(() => {
      const [x, y] = this.stage.plot.toPlace(pixel);
      this.wire.ask({ probe: { x, y, iteration: this.stage.player.frame?.iteration ?? null } });
    }, REST_MS);
  }

  /** Playback shows another model. */
  askAgain() {
    this.restAt(this.#pixel);
  }

  /** @param {Reply["probe"]} answer */
  show(answer) {
    if (!answer || !this.#pixel || JSON.stringify(answer.asked) !== JSON.stringify(this.wire.asking.probe)) return;
    const { x, y } = answer.asked;
    const [across, down] = this.#pixel.map((pixels) =>
      pixels > this.stage.plot.side / 2 ? `${pixels - 14}px - 100%` : `${pixels + 14}px`,
    );
    this.element.replaceChildren(...answer.lines.map((line) => make("b", {}, line)), `at (${x}, ${y})`);
    this.element.style.translate = `calc(${across}) calc(${down})`;
    this.element.hidden = !answer.lines.length;
  }
}
