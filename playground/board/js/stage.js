// Everything that shows a fit: both charts, playback and the status. The offline replay is this alone.

import { CostChart } from "./curve.js";
import { find, make, update } from "./dom.js";
import { lookOf } from "./look.js";
import { markup } from "./markup.js";
import { flag } from "./packing.js";
import { Player } from "./player.js";
import { Plot } from "./plot.js";

const CURVE_MS = 100; // while fits keep coming, the boundary has the browser's time and the curve waits this long
const ANNOUNCE_MS = 700;

export class Stage {
  /** @type {State | null} */
  state = null;
  onFrame = () => {};
  #curveTimer = 0;
  #curvePainted = -CURVE_MS;
  #announceTimer = 0;
  #redraws = 0;
  #measured = "";

  /**
   * @param {HTMLElement} parent
   * @param {(wanted: boolean) => void} wantFrames
   */
  constructor(parent, wantFrames) {
    this.root = parent.appendChild(make("div", { className: "lp-board", innerHTML: markup }));
    this.look = lookOf(this.root);
    this.plot = new Plot(find(this.root, ".lp-plot"), this.look);
    this.cost = new CostChart(find(this.root, ".lp-cost"));
    this.player = new Player(find(this.root, ".lp-player"), wantFrames, (frame) => this.#showFrame(frame));
    this.plot.measure(this.look);
    const observer = new ResizeObserver(() => this.refresh());
    observer.observe(this.plot.area);
    observer.observe(this.cost.root);
  }

  /** @returns {boolean} whether the size or the theme had changed */
  refresh() {
    if (!this.root.isConnected) return false;
    this.look = lookOf(this.root);
    this.plot.measure(this.look);
    this.root.classList.toggle("lp-dark", this.look.dark);
    const measured = JSON.stringify([this.look, this.plot.side]);
    const changed = measured !== this.#measured;
    this.#measured = measured;
    if (this.state && changed) this.plot.paint();
    this.#paintCurveSoon();
    return changed;
  }

  /**
   * @param {State} state
   * @param {Point[]} points
   * @param {boolean} followView false while the visitor is still panning or zooming
   */
  show(state, points, followView) {
    this.player.reset(state.fit && !state.fit.hand ? state.fit.iterations : null);
    this.state = state;
    this.root.classList.toggle("lp-in-lesson", "lesson" in state.outline);
    Object.assign(this.plot, { points, axes: state.axes }, followView && { view: state.view });
    this.cost.curve = state.fit?.curve ?? null;
    this.#showPicture(state.fit?.picture);
    this.#showStatus(state.status);
    this.#showNotes(state.notes);
    update(find(this.root, ".lp-key-held"), { hidden: !state.held });
    this.#paintCurveSoon();
    clearTimeout(this.#announceTimer);
    this.#announceTimer = setTimeout(
      () => this.announce(state.status.word, ...state.status.facts, ...state.notes),
      ANNOUNCE_MS,
    );
  }

  /** @param {string[]} sentences for a screen reader */
  announce(...sentences) {
    find(this.root, ".lp-spoken").textContent = sentences.join(". ");
  }

  /** @param {string[]} controls */
  hide(controls) {
    update(this.root.dataset, { hidden: controls.join(" ") });
  }

  /** @param {Frame | null} frame */
  #showFrame(frame) {
    if (!this.state?.fit) return;
    const picture = frame ?? this.state.fit.picture;
    flag(this.plot.points, "wrong", picture.wrong);
    this.#showPicture(picture);
    this.cost.mark(frame);
    this.onFrame();
    this.#showStatus(frame ? { word: "Replay", tone: "idle", facts: [frame.caption] } : this.state.status);
  }

  /** @param {Picture | undefined} picture */
  #showPicture(picture) {
    if (!this.state) return;
    this.plot.show(picture, this.state.view);
    this.plot.lines.onDrawn = () => {
      const { dataset } = this.plot.area;
      dataset.fitted = String(this.state?.fit?.points ?? 0);
      if (picture) dataset.redraws = String(++this.#redraws);
      this.plot.lines.onDrawn = () => {};
    };
  }

  /** @param {State["status"]} status */
  #showStatus({ word, tone, facts }) {
    update(find(this.root, ".lp-word"), { textContent: word, className: `lp-word lp-${tone}` });
    const line = find(this.root, ".lp-facts");
    if (line.textContent === facts.join(" · ")) return;
    line.replaceChildren(...facts.flatMap((fact) => [" · ", make("span", {}, fact)]).slice(1));
  }

  /** @param {string[]} sentences */
  #showNotes(sentences) {
    const list = find(this.root, ".lp-notes");
    if (list.textContent !== sentences.join("")) list.replaceChildren(...sentences.map((text) => make("p", {}, text)));
  }

  /** Never in the frame that shows a new boundary. */
  #paintCurveSoon() {
    this.#curveTimer ||= requestAnimationFrame(() => {
      const wait = this.#curvePainted + CURVE_MS - performance.now();
      setTimeout(() => {
        this.cost.paint(this.look);
        this.cost.mark(this.player.frame);
        [this.#curveTimer, this.#curvePainted] = [0, performance.now()];
      }, wait);
    });
  }
}
