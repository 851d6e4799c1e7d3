// The live board's entry point. There is one board for the life of the page, however often Streamlit mounts it.

import { Cursor } from "./cursor.js";
import { find, update } from "./dom.js";
import { HandPanel } from "./hand.js";
import { listenForKeys } from "./keys.js";
import { savePicture } from "./pictures.js";
import { Pointer } from "./pointer.js";
import { isPresenting, present } from "./present.js";
import { Sliders } from "./sliders.js";
import { Stage } from "./stage.js";
import { Tip } from "./tip.js";
import { Toolbar } from "./toolbar.js";
import { Wire } from "./wire.js";

const AWAY = "The server is away. Your edits are kept here, and are fitted when it is back.";
const UNSAVED = "This browser cannot keep your work across a reload. Share has a scene file.";

/** A tab's live control edits the scene through this, and listens to its "reply" events. */
export const wire = new Wire();
/** @type {Stage | undefined} */
let mounted;
let lastReply = "";

/** @param {Component<Mounting>} component */
export default function mount({ data, parentElement, setStateValue }) {
  mounted ??= build(parentElement);
  if (mounted.root.parentElement !== parentElement) parentElement.append(mounted.root);
  mounted.hide(data.hidden);
  wire.rerun = (request) => setStateValue("request", request);
  wire.shortcut.open(data.shortcut, data.session);
  // The same reply again means that Streamlit has changed the theme, or mounted the board anew.
  const reply = `${data.session} ${data.revision} ${data.answers}`;
  if (reply === lastReply) requestAnimationFrame(() => mounted?.refresh() && wire.dispatchEvent(new Event("change")));
  lastReply = reply;
  wire.receive(data);
}

/** @param {HTMLElement} parent */
function build(parent) {
  const stage = new Stage(parent, (frames) => wire.ask({ frames }));
  const edit = (/** @type {Edit} */ change) => wire.edit(change);
  const toolbar = new Toolbar(stage, wire);
  const pointer = new Pointer(stage.plot, toolbar, edit);
  const tip = new Tip(stage, wire, pointer);
  const controls = [toolbar, new Sliders(stage.root, wire), new HandPanel(stage.root, wire)];
  new Cursor(stage, toolbar, tip, edit);
  listenForKeys(stage, toolbar, edit);
  stage.onFrame = () => tip.askAgain();

  let pressed = false;
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => (pressed = type === "pointerdown"), true);
  }
  wire.busy = () => pressed || stage.player.playing;

  function showControls() {
    for (const control of controls) control.show();
    const warning = (wire.away ? AWAY : wire.reply?.complaint) ?? (wire.unsaved ? UNSAVED : "");
    update(find(stage.root, ".lp-banner"), { textContent: warning, hidden: !warning });
    document.querySelector(".stAppHeader")?.classList.toggle("lp-overdue", wire.overdue && !wire.away);
  }

  wire.addEventListener("change", showControls);
  wire.addEventListener("edit", (event) => {
    const { op, view } = /** @type {CustomEvent<Edit>} */ (event).detail;
    stage.player.stop();
    if (op === "view") stage.plot.showView(view);
    else if (stage.plot.points !== wire.points) stage.plot.showPoints(wire.points);
    showControls();
  });
  wire.addEventListener("reply", (event) => {
    const { reply, isNew } = /** @type {CustomEvent<{ reply: Reply, isNew: boolean }>} */ (event).detail;
    if (isNew && reply.state) {
      stage.show(reply.state, wire.points, !wire.pending.some(({ op }) => op === "view"));
    }
    if (reply.frames) stage.player.load(reply.frames);
    tip.show(reply.probe);
    showControls();
  });

  // Buttons elsewhere on the page whose work is the browser's.
  addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest?.("[data-action]");
    const { action, chart = "", format = "" } = /** @type {HTMLElement | null} */ (button)?.dataset ?? {};
    if (action === "present") present(!isPresenting());
    if (action === "picture") savePicture(stage, chart, format);
    if (action === "hand") {
      edit({ op: "hand", value: true });
      stage.root.scrollIntoView({ block: "end" });
    }
  });
  return stage;
}
