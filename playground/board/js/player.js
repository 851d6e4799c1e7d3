// Playback of the frames that Python computed: play, pause, step, rewind and the scrubber.

import { find, update } from "./dom.js";
import { unpackFrames } from "./packing.js";

const TICK_MS = 1000 / 60;

export class Player {
  /** @type {Frame | null} the one on show, or null for the live fit */
  frame = null;
  playing = false;
  /** @type {(Omit<Frames, "pictures"> & { pictures: Frame[] }) | null} */
  #run = null;
  /** @type {(() => void) | null} what to do once the frames have come */
  #wish = null;
  #index = 0;
  #iterations = 0;
  #animation = 0;

  /**
   * @param {HTMLElement} root
   * @param {(wanted: boolean) => void} wantFrames
   * @param {(frame: Frame | null) => void} show
   */
  constructor(root, wantFrames, show) {
    this.root = root;
    this.wantFrames = wantFrames;
    this.show = show;
    /** @type {HTMLInputElement} */
    this.scrubber = find(root, "input");
    this.button = find(root, "[data-do=play]");
    this.button.onclick = () => this.toggle();
    find(root, "[data-do=rewind]").onclick = () => this.seek(0);
    find(root, "[data-do=back]").onclick = () => this.step(-1);
    find(root, "[data-do=forward]").onclick = () => this.step(1);
    this.scrubber.oninput = () => this.seek(this.scrubber.valueAsNumber / Number(this.scrubber.max));
  }

  /**
   * A new fit: its frames are fetched only if they are asked for.
   * @param {number | null} iterations
   */
  reset(iterations) {
    this.stop();
    [this.#run, this.#iterations] = [null, iterations ?? 0];
    update(/** @type {HTMLFieldSetElement} */ (this.root), { disabled: iterations === null });
    this.#showControls();
  }

  /** Go back to the live fit. */
  stop() {
    const wasAway = this.frame || this.#wish;
    this.#pause();
    this.frame = this.#wish = null;
    if (!wasAway) return;
    this.wantFrames(false);
    this.show(null);
    this.#showControls();
  }

  /** @param {Frames} frames */
  async load(frames) {
    const wish = this.#wish;
    this.wantFrames(false);
    const pictures = await unpackFrames(frames);
    if (!wish || !this.#wish) return;
    this.#run = { ...frames, pictures };
    this.#withFrames(this.#wish);
  }

  toggle() {
    if (this.playing) {
      this.#pause();
      this.#rest(this.#stopAtOrBefore());
    } else {
      this.#withFrames(() => this.#play());
    }
  }

  /** @param {number} by */
  step(by) {
    this.#withFrames(() => {
      const last = (this.#run?.stops.length ?? 1) - 1;
      // From the live fit, a step forward starts the run again.
      this.#rest(this.frame ? this.#stopAtOrBefore() + by : by > 0 ? 0 : last - 1);
    });
  }

  /** @param {number} share of the way through the stops */
  seek(share) {
    this.#withFrames(() => this.#rest(Math.round(share * ((this.#run?.stops.length ?? 1) - 1))));
  }

  /** @param {() => void} action */
  #withFrames(action) {
    if (/** @type {HTMLFieldSetElement} */ (this.root).disabled) return;
    this.#pause();
    const asked = this.#wish !== null;
    this.#wish = this.#run ? null : action;
    if (this.#run) action();
    else if (!asked) this.wantFrames(true);
    this.#showControls();
  }

  #play() {
    if (!this.#run) return;
    const { pace, stops, pictures } = this.#run;
    // With reduced motion there is no glide: the picture changes four times a second, from one real iteration to another.
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const first = this.frame && this.#index < pictures.length - 1 ? pace.findIndex((index) => index >= this.#index) : 0;
    let began = 0;
    const advance = (/** @type {number} */ now) => {
      began ||= now;
      const tick = first + Math.round((now - began) / TICK_MS);
      if (tick >= pace.length) return this.stop();
      const index = calm ? stops[this.#stopAtOrBefore(pace[tick - (tick % 15)])] : pace[tick];
      if (!calm || index !== this.#index || !this.frame) this.#showFrame(index);
      this.#animation = requestAnimationFrame(advance);
    };
    this.playing = true;
    this.#animation = requestAnimationFrame(advance);
  }

  #pause() {
    cancelAnimationFrame(this.#animation);
    this.playing = false;
  }

  /** @param {number} stop */
  #rest(stop) {
    const stops = this.#run?.stops ?? [];
    this.#showFrame(stops[Math.min(Math.max(stop, 0), stops.length - 1)]);
  }

  #stopAtOrBefore(index = this.#index) {
    return this.#run?.stops.findLastIndex((stop) => stop <= index) ?? 0;
  }

  /** @param {number} index */
  #showFrame(index) {
    [this.#index, this.frame] = [index, this.#run?.pictures[index] ?? null];
    this.show(this.frame);
    this.#showControls();
  }

  #showControls() {
    const last = this.#run ? this.#run.stops.length - 1 : this.#iterations;
    const text = `${this.frame ? Math.floor(this.frame.iteration) : this.#iterations} / ${this.#iterations}`;
    update(this.scrubber, { max: String(last || 1), ariaValueText: `iteration ${text.replace("/", "of")}` });
    if (!this.#wish) update(this.scrubber, { value: String(this.frame ? this.#stopAtOrBefore() : last || 1) });
    update(find(this.root, ".lp-count"), { textContent: this.#wish ? "Preparing…" : text });
    update(find(this.button, "span"), { textContent: this.playing ? "Pause" : "Play" });
    this.button.classList.toggle("lp-playing", this.playing);
  }
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was one of playback's
 */
export function playbackKey(player, { key, target }) {
  if (key === "k" || (key === " " && target === document.body)) player.toggle();
  else if (key === "," || key === ".") player.step(key === "." ? 1 : -1);
  else if (key === "j") player.seek(0);
  else return false;
  return true;
}
