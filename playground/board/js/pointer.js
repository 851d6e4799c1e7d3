// Mouse, pen and touch on the board: each press becomes one gesture.

/** @typedef {{ move?: (pixel: Pair) => void, end?: () => void, cancel?: () => void }} Gesture */

const ERASER = 14; // radius in pixels, as in board.css
const SPRAY = 26;
const SPRAY_MS = 45;

export class Pointer {
  /** @type {Map<number, Pair>} where each pressed pointer is */
  pressed = new Map();
  /** @type {Gesture} */
  #gesture = {};

  /**
   * @param {import("./plot.js").Plot} plot
   * @param {import("./toolbar.js").Toolbar} toolbar
   * @param {(edit: Edit) => void} edit
   */
  constructor(plot, toolbar, edit) {
    this.plot = plot;
    this.toolbar = toolbar;
    this.edit = edit;
    const { area } = plot;
    area.oncontextmenu = (event) => event.preventDefault();
    area.onmousedown = (event) => event.preventDefault(); // the focus ring and the cursor are for the keyboard
    area.onpointerdown = (event) => this.#press(event);
    area.onpointermove = (event) => {
      if (!this.pressed.has(event.pointerId)) return;
      const pixel = this.pixelOf(event);
      this.pressed.set(event.pointerId, pixel);
      this.#gesture.move?.(pixel);
    };
    area.onpointerup = area.onpointercancel = (event) => {
      if (!this.pressed.delete(event.pointerId)) return;
      if (event.type === "pointerup") this.#gesture.end?.();
      this.#gesture.cancel?.();
      this.#gesture = {};
    };
    area.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      this.zoom(1.002 ** -Math.max(-200, Math.min(pixels, 200)), this.pixelOf(event));
    };
    toolbar.button("zoom-in").onclick = () => this.zoom(1.4);
    toolbar.button("zoom-out").onclick = () => this.zoom(1 / 1.4);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Pair}
   */
  pixelOf(event) {
    const box = this.plot.area.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /**
   * Magnify, and move what was under one pixel to another.
   * @param {number} factor
   * @param {Pair} from
   * @param {Pair} to
   */
  zoom(factor, from = [this.plot.side / 2, this.plot.side / 2], to = from) {
    const share = (/** @type {Pair} */ pixel, /** @type {number} */ axis) =>
      axis ? 1 - pixel[1] / this.plot.side : pixel[0] / this.plot.side;
    const view = this.plot.view.map(([low, high], axis) => {
      const width = (high - low) / factor;
      const start = low + share(from, axis) * (high - low) - share(to, axis) * width;
      return [start, start + width];
    });
    this.edit({ op: "view", view });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    this.plot.area.setPointerCapture(event.pointerId);
    const pixel = this.pixelOf(event);
    this.pressed.set(event.pointerId, pixel);
    this.#gesture.cancel?.();
    const label = event.button === 2 ? this.toolbar.otherLabel : this.toolbar.label;
    const gesture = String(Math.random());
    const { tool } = this.toolbar;
    if (this.pressed.size > 1) this.#gesture = this.#pinch();
    else if (tool === "pan" || event.button === 1) this.#gesture = this.#pan(pixel);
    else if (tool === "spray") this.#gesture = this.#spray(pixel, label, gesture);
    else if (tool === "erase") this.#gesture = this.#erase(pixel, gesture);
    else this.#gesture = this.#addOrDrag(pixel, label, gesture, event.pointerType === "touch" ? 2 : 1);
  }

  /**
   * A press that stays put adds a point. One that moves drags the point under it, or else the view.
   * @param {Pair} start
   * @param {number} label
   * @param {string} gesture
   * @param {number} slack more for a finger
   * @returns {Gesture}
   */
  #addOrDrag(start, label, gesture, slack) {
    const point = this.plot.nearest(start, 9 * slack * this.plot.look.size);
    return {
      end: () => this.edit({ op: "add", places: [this.plot.toPlace(start)], label, gesture }),
      move: (pixel) => {
        if (Math.hypot(pixel[0] - start[0], pixel[1] - start[1]) < (point ? 4 : 10) * slack) return;
        this.#gesture = point ? this.#drag(point, gesture) : this.#pan(start);
        this.#gesture.move?.(pixel);
      },
    };
  }

  /**
   * @param {Point} point
   * @param {string} gesture
   * @returns {Gesture}
   */
  #drag({ x, y, label }, gesture) {
    let at = [x, y];
    return {
      move: (pixel) => {
        const to = this.plot.toPlace(this.plot.within(pixel));
        this.edit({ op: "move", at, to, label, gesture });
        at = to;
      },
    };
  }

  /**
   * @param {Pair} from
   * @returns {Gesture}
   */
  #pan(from) {
    return {
      move: (to) => {
        this.zoom(1, from, to);
        from = to;
      },
    };
  }

  /** @returns {Gesture} */
  #pinch() {
    const fingers = () => {
      const [a, b] = this.pressed.values();
      /** @type {Pair} */
      const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
      return { middle, apart: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
    };
    let before = fingers();
    return {
      move: () => {
        const now = fingers();
        this.zoom(now.apart / before.apart, before.middle, now.middle);
        before = now;
      },
    };
  }

  /**
   * @param {Pair} pixel
   * @param {number} label
   * @param {string} gesture
   * @returns {Gesture}
   */
  #spray(pixel, label, gesture) {
    const puff = () => {
      const [radius, angle] = [SPRAY * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
      const spot = this.plot.within([pixel[0] + radius * Math.cos(angle), pixel[1] + radius * Math.sin(angle)]);
      this.edit({ op: "add", places: [this.plot.toPlace(spot)], label, gesture });
    };
    const timer = setInterval(puff, SPRAY_MS);
    puff();
    return { move: (to) => (pixel = to), cancel: () => clearInterval(timer) };
  }

  /**
   * @param {Pair} from
   * @param {string} gesture
   * @returns {Gesture}
   */
  #erase(from, gesture) {
    const move = (/** @type {Pair} */ to) => {
      const radii = this.plot.view.map(([low, high]) => ((high - low) * ERASER) / this.plot.side);
      // A quick stroke reports few positions, so the eraser visits those between them too.
      const steps = Math.ceil((2 * Math.hypot(to[0] - from[0], to[1] - from[1])) / ERASER) || 1;
      for (let step = 1; step <= steps; step++) {
        /** @type {Pair} */
        const pixel = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
        if (this.plot.nearest(pixel, ERASER)) this.edit({ op: "erase", at: this.plot.toPlace(pixel), radii, gesture });
      }
      from = to;
    };
    move(from);
    return { move };
  }
}
