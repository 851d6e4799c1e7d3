// A Plotly chart of lines that change often. While all else stays the same, Plotly only moves them, at a fifth of the cost.

const AT_ONCE = { transition: { duration: 0 }, frame: { duration: 0, redraw: false }, mode: "immediate" };

export class Lines {
  /** Called when Plotly has put the newest lines in the page. */
  onDrawn = () => {};
  #rest = "";

  /** @param {any} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {{ x: number[], y: number[] }[]} traces
   * @param {object} layout with the ranges of its axes fixed
   */
  draw(traces, layout) {
    const [before, rest] = [this.#rest, JSON.stringify([traces.map(({ x, y, ...style }) => style), layout])];
    this.#rest = rest;
    if (rest === before) {
      Plotly.animate(this.element, { data: traces.map(({ x, y }) => ({ x, y })) }, AT_ONCE).catch(() => {});
      return;
    }
    if (before) Plotly.animate(this.element, [], AT_ONCE); // forget a move that is still waiting for its frame
    Plotly.react(this.element, traces, layout, { staticPlot: true }).then(() => this.onDrawn());
    if (!before) this.element.on("plotly_transitioning", () => queueMicrotask(() => this.onDrawn()));
  }
}
