// The board's fixed HTML. Names and numbers are put in later, as text.

/** @param {string} path on a 20×20 grid */
const icon = (path) => `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${path}"/></svg>`;

/** @type {(action: string, name: string, help: string, path: string, labelled?: boolean) => string} */
const button = (action, name, help, path, labelled = false) =>
  `<button data-do="${action}" title="${help}">${icon(path)}<span class="${labelled ? "lp-label" : "lp-unseen"}">${name}</span></button>`;

const tools = `
<div class="lp-toolbar" data-control="tools">
  <div class="lp-group" role="group" aria-label="Class to add">
    <span class="lp-classes"></span>
    ${button("class", "New class", "Add a class", "M10 5v10M5 10h10")}
  </div>
  <div class="lp-group lp-tools" role="group" aria-label="Tool">
    ${button("add", "Add", "Click to add a point, or drag one to move it. Right-click adds the other class (A)", "M10 2v4M10 14v4M2 10h4M14 10h4M10 9a1 1 0 1 0 .01 0", true)}
    ${button("spray", "Spray", "Hold to spray points (S)", "M5 6v.1M10 4v.1M15 7v.1M9 9v.1M4 12v.1M13 12v.1M8 15v.1M16 15v.1", true)}
    ${button("erase", "Erase", "Rub out points (E)", "M7 16l-4-4 9-9 6 6-7 7zM7 8l6 6M11 16h7", true)}
    ${button("pan", "Pan", "Drag to move the view (H)", "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2", true)}
  </div>
  <div class="lp-group" role="group" aria-label="History">
    ${button("undo", "Undo", "Undo (Ctrl+Z)", "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9")}
    ${button("redo", "Redo", "Redo (Ctrl+Y)", "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3")}
    ${button("clear", "Clear", "Remove every point", "M3 6h14M8 6V3h4v3M5 6l1 11h8l1-11")}
  </div>
  <div class="lp-group" role="group" aria-label="View">
    ${button("zoom-in", "Zoom in", "Zoom in (+, or the wheel)", "M9 3a6 6 0 1 0 .01 0M13.5 13.5L18 18M9 6.5v5M6.5 9h5")}
    ${button("zoom-out", "Zoom out", "Zoom out (−)", "M9 3a6 6 0 1 0 .01 0M13.5 13.5L18 18M6.5 9h5")}
    ${button("reset_view", "Reset view", "Show all the points (V)", "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4")}
    ${button("keys", "Keys", "List the keys (?)", "M7 7a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.4M10 16v.1")}
  </div>
</div>`;

const plot = `
<div class="lp-plot">
  <div class="lp-layer lp-shading"><canvas></canvas></div>
  <div class="lp-boundary" aria-hidden="true"></div>
  <canvas class="lp-layer lp-points"></canvas>
  <canvas class="lp-layer lp-loose"></canvas>
  <div class="lp-layer lp-area" data-testid="board" role="application" tabindex="0"
       aria-label="Board. Arrows move the cursor, Enter adds a point, N goes to the next point, Space picks it up or puts it down, and Delete removes it.">
    <div class="lp-cursor" hidden></div>
    <div class="lp-tip" hidden></div>
    <div class="lp-banner" role="alert" hidden></div>
  </div>
</div>`;

const sliders = `
<div class="lp-sliders" data-control="sliders">
  <label for="lp-degree">Degree</label>
  <input id="lp-degree" type="range">
  <span class="lp-degree-value"></span>
  <label for="lp-lam">Penalty λ</label>
  <input id="lp-lam" type="range" min="0">
  <input class="lp-typed" id="lp-lam-typed" aria-label="λ, typed" inputmode="decimal" autocomplete="off">
</div>`;

const cost = `
<div class="lp-card" data-control="cost">
  <div class="lp-switch" role="group" aria-label="What this panel shows" data-control="editing">
    <button data-show="cost" title="J at each iteration">Cost</button>
    <button data-show="distance" title="How far J is above its true minimum, on a log scale" aria-label="Distance to minimum">Distance<span class="lp-spare">&nbsp;to minimum</span></button>
    <button data-show="hand" title="Move the boundary yourself" aria-label="Set θ by hand"><span class="lp-spare">Set&nbsp;</span>θ by hand</button>
  </div>
  <div class="lp-cost" role="img" aria-label="Cost by iteration">
    <div class="lp-cost-chart"></div>
    <div class="lp-cost-marker" hidden></div>
  </div>
  <div class="lp-hand" hidden>
    <div class="lp-weights" role="group" aria-label="Weights"></div>
    <div class="lp-hand-actions">
      <select aria-label="Class whose weights are shown"></select>
      <button data-do="start" class="lp-primary">Optimize from here</button>
    </div>
  </div>
</div>`;

const player = `
<fieldset class="lp-player" data-control="playback" aria-label="Playback">
  ${button("rewind", "Rewind", "Back to iteration 0 (J)", "M4 4v12M16 4l-8 6 8 6z")}
  ${button("back", "Step back", "One iteration back (,)", "M12 5l-5 5 5 5")}
  <button data-do="play" class="lp-primary" title="Replay the iterations (K)">${icon("M6 4l10 6-10 6z")}${icon("M7 4v12M13 4v12")}<span>Play</span></button>
  ${button("forward", "Step forward", "One iteration on (.)", "M8 5l5 5-5 5")}
  <input type="range" min="0" aria-label="Iteration">
  <span class="lp-count"></span>
</fieldset>`;

export const markup = `${tools}
<div class="lp-main">${plot}
  <div class="lp-controls">${sliders}${cost}</div>
  <div class="lp-report">${player}
    <div class="lp-status" data-testid="status"><span class="lp-word"></span> · <span class="lp-facts"></span></div>
    <div class="lp-said">
      <div class="lp-notes" data-testid="notes"></div>
      <p class="lp-started" data-control="editing" hidden>The optimizer starts from your θ. <button data-do="from-zero">Start from 0</button></p>
      <p class="lp-key"><span><i class="lp-ring"></i>wrongly classified</span><span class="lp-key-held" hidden><i class="lp-hollow"></i>held out</span><span class="lp-key-positive"></span></p>
    </div>
  </div>
</div>
<button class="lp-leave" data-action="present">End presenting</button>
<div class="lp-unseen lp-spoken" role="status"></div>`;
