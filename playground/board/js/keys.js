// The keys that work anywhere on the page, and the list of them.

import { make } from "./dom.js";
import { playbackKey } from "./player.js";
import { isPresenting, present } from "./present.js";

const LIST = [
  ["P, Esc", "Start and end present mode"],
  ["Page Down, Page Up, arrows", "Next and previous lesson, while presenting"],
  ["K or Space", "Play and pause"],
  [", and .", "One iteration back and on"],
  ["J", "Rewind"],
  ["A, S, E, H", "Add, spray, erase, pan"],
  ["1 to 9, 0", "Choose a class"],
  ["+, −, V", "Zoom in, zoom out, reset the view"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
  ["Tab to the board, then arrows", "Move the cursor; with Shift, faster"],
  ["Enter, Delete", "Add or remove a point at the cursor"],
  ["N, Space", "Go to the next point; pick it up or put it down"],
];
/** @type {Record<string, string>} the toolbar's button for each key */
const BUTTONS = {
  a: "add",
  s: "spray",
  e: "erase",
  h: "pan",
  v: "reset_view",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "?": "keys",
};
/** @type {Record<string, number>} */
const CLICKER = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const TYPING =
  "input:not([type=range], [type=checkbox]), textarea, select, [role=listbox], [data-testid=stDataFrame], dialog[open]";

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./toolbar.js").Toolbar} toolbar
 * @param {(edit: Edit) => void} edit
 */
export function listenForKeys(stage, toolbar, edit) {
  const dialog = stage.root.appendChild(keyList());
  toolbar.button("keys").onclick = () => dialog.showModal();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [key, target] = [event.key.toLowerCase(), /** @type {HTMLElement} */ (event.target)];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      edit({ op: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (isPresenting() && event.key in CLICKER && !(target.matches("input") && key.startsWith("arrow"))) {
      edit({ op: "lesson", value: CLICKER[event.key] });
    } else if (key === "p" || (key === "escape" && isPresenting())) {
      present(!isPresenting());
    } else if (key in BUTTONS) {
      toolbar.button(BUTTONS[key]).click();
    } else if (/^\d$/.test(key)) {
      toolbar.chooseClass((Number(key) + 9) % 10);
    } else {
      return playbackKey(stage.player, event);
    }
    return true;
  }

  addEventListener("keydown", (event) => {
    const isTyping = /** @type {HTMLElement} */ (event.target).closest(TYPING);
    if (!isTyping && !event.altKey && press(event)) event.preventDefault();
  });
}

function keyList() {
  const rows = LIST.flatMap(([keys, effect]) => [make("dt", {}, keys), make("dd", {}, effect)]);
  const close = make("form", { method: "dialog" }, make("button", { className: "lp-primary" }, "Close"));
  return make(
    "dialog",
    { className: "lp-keys", ariaLabel: "Keys" },
    make("h2", {}, "Keys"),
    make("dl", {}, ...rows),
    close,
  );
}
