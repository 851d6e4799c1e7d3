// The browser's end of the conversation with Python: a log of numbered edits, repeated until they are acknowledged.
// One batch is in flight at a time, and edits that wait for it are merged. A request takes the shortcut if that is open,
// unless it needs Streamlit to redraw the rest of the page, or must not overtake a widget's value.

import { isScriptRunning, isTabInSight, watchConnection, watchWidgets } from "./connection.js";
import { merged, mirrored } from "./mirror.js";
import { flag, packPoints, unpackPoints } from "./packing.js";
import { Shortcut } from "./shortcut.js";
import { keep, recall } from "./storage.js";

const SETTLE_MS = 250; // the pause after which the rest of the page refreshes
const UNSEEN_MS = 3000; // the same for a tab that is out of sight: it costs the server as much as a click
const KEEP_MS = 400;
const OVERDUE_MS = 400;
const RETRY_MS = 2000;
const SILENT_MS = 6000; // the same for the shortcut, which gives no sign that a long fit is under way
const MAY_CHANGE_LESSON = ["lesson", "undo", "redo"];

export class Wire extends EventTarget {
  /** @type {Point[]} as Python has them */
  acknowledged = [];
  /** @type {Point[]} with the pending edits too */
  points = [];
  /** @type {Edit[]} */
  pending = [];
  /** @type {State | null} */
  state = null;
  /** @type {Reply | null} */
  reply = null;
  /** @type {{ probe?: Probe, frames?: boolean }} questions that go with every request until they are withdrawn */
  asking = {};
  /** @type {(request: object) => void} */
  rerun = () => {};
  shortcut = new Shortcut(
    (reply) => this.receive(reply),
    () => this.#unanswered && this.#send(),
  );
  /** A gesture or playback is under way, so the tabs must wait. */
  busy = () => false;
  away = false;
  /** Python is taking a while over the last request. */
  overdue = false;
  unsaved = false;

  /** @type {object | null} */
  #aside = null;
  #kept = recall();
  /** @type {object | null} the scene that a new session has yet to take over */
  #restore = null;
  #session = "";
  #epoch = 0;
  #revision = 0;
  #lastId = 0;
  #sentId = 0;
  #serial = 0;
  #retryAt = 0;
  /** Requests go by rerun until the one with this serial has been answered. */
  #rerunsUntil = 0;
  #settleTimer = 0;
  #keepTimer = 0;
  #overdueTimer = 0;

  constructor() {
    super();
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => this.#keep());
    watchConnection((away) => {
      this.away = away;
      this.dispatchEvent(new Event("change"));
      this.#send();
    });
    watchWidgets(() => (this.#rerunsUntil = this.#serial + 1));
    setInterval(() => {
      if (!this.#unanswered || isScriptRunning() || performance.now() < this.#retryAt) return;
      this.shortcut.close(); // a socket can die without a word
      this.#send();
    }, RETRY_MS / 4);
  }

  get #unanswered() {
    return this.#serial > (this.reply?.answers ?? 0) || this.#restore;
  }

  /** @param {Edit} edit */
  edit(edit) {
    const last = this.pending.at(-1);
    const both = last && Number(last.id) > this.#sentId && merged(last, edit);
    if (both) this.pending.pop();
    this.pending.push({ ...(both || edit), id: ++this.#lastId });
    if (Number(this.pending[0].id) > this.#sentId) this.#send();
    this.points = mirrored(this.points, edit);
    this.#changed(new CustomEvent("edit", { detail: edit }));
  }

  /** @param {Wire["asking"]} questions */
  ask(questions) {
    Object.assign(this.asking, questions);
    if (!this.pending.length && Object.values(questions).some(Boolean)) this.#send();
  }

  /**
   * A setting as the visitor last chose it, which Python may not have heard of yet.
   * @param {string} name
   */
  setting(name) {
    return this.pending.findLast((edit) => edit.name === name)?.value ?? this.state?.settings[name];
  }

  /** @param {Reply} reply */
  receive(reply) {
    if (reply.session !== this.#session) this.#join(reply);
    else if (this.reply?.session === reply.session && reply.serial <= this.reply.serial) return;
    if (this.#restore && !reply.restored) return;
    this.#restore = null;
    this.reply = reply;
    if (!this.#unanswered) this.#expectReply(false);

    const isFirst = !this.state;
    const done = this.pending.filter((edit) => Number(edit.id) <= reply.ack);
    this.pending = this.pending.slice(done.length);
    const isNew = reply.state && reply.revision !== this.#revision;
    const hasPoints = reply.data && reply.epoch !== this.#epoch;
    [this.#epoch, this.#revision] = [reply.epoch, reply.revision];
    // Python works on the next batch while this one is painted.
    if (Number(this.pending[0]?.id) > this.#sentId || (isNew && this.asking.frames)) this.#send();

    if (reply.data && hasPoints) [this.acknowledged, this.#aside] = [unpackPoints(reply.data.points), reply.data.aside];
    else this.acknowledged = done.reduce(mirrored, this.acknowledged);
    if (reply.state && isNew) {
      this.state = reply.state;
      flag(this.acknowledged, "held", reply.state.held);
      flag(this.acknowledged, "wrong", reply.state.fit?.picture.wrong ?? "");
    }
    this.points = this.pending.reduce(mirrored, this.acknowledged);
    this.#changed(new CustomEvent("reply", { detail: { reply, isNew } }));
    if (isFirst) this.#send(true);
    else if (reply.data || reply.stale.some((part) => part !== "tabs")) this.#settleSoon();
    else if (reply.stale.length) this.#settleSoon(performance.now() + UNSEEN_MS);
  }

  /**
   * A session is new after a reload or a restart, and knows nothing of the visitor's work.
   * @param {Reply} reply
   */
  #join(reply) {
    const kept = this.#snapshot() ?? this.#kept;
    this.#session = reply.session;
    this.#epoch = this.#revision = 0;
    this.#lastId = this.#sentId = reply.ack;
    this.#serial = this.#rerunsUntil = reply.answers;
    if (!kept || reply.restored) return;
    const moved = kept.place !== place(reply);
    this.pending = moved ? [] : kept.edits.map((edit) => ({ ...edit, id: ++this.#lastId }));
    this.#restore = { ...kept, moved };
    this.#send();
  }

  #send(settle = false) {
    if (this.away || !this.#session) return;
    clearTimeout(this.#settleTimer);
    this.#sentId = this.#lastId;
    const request = {
      serial: ++this.#serial,
      session: this.#session,
      epoch: this.#epoch,
      revision: this.#revision,
      restore: this.#restore,
      edits: this.pending,
      settle,
      ...this.asking,
    };
    if (settle || this.#restore || this.pending.some(({ op }) => MAY_CHANGE_LESSON.includes(op))) {
      this.#rerunsUntil = this.#serial;
    }
    const went = (this.reply?.answers ?? 0) >= this.#rerunsUntil && this.shortcut.send(request);
    if (!went) this.rerun(request);
    this.#retryAt = performance.now() + (went ? SILENT_MS : RETRY_MS);
    this.#expectReply(true);
  }

  /** @param {boolean} expected */
  #expectReply(expected) {
    clearTimeout(this.#overdueTimer);
    this.overdue &&= expected;
    if (!expected) return;
    this.#overdueTimer = setTimeout(() => {
      this.overdue = true;
      this.dispatchEvent(new Event("change"));
    }, OVERDUE_MS);
  }

  /** @param {number} unseenUntil until when to wait, as long as the tab is out of sight */
  #settleSoon(unseenUntil = 0) {
    clearTimeout(this.#settleTimer);
    this.#settleTimer = setTimeout(() => {
      if (this.busy() || (performance.now() < unseenUntil && !isTabInSight())) this.#settleSoon(unseenUntil);
      else if (!this.pending.length) this.#send(true);
    }, SETTLE_MS);
  }

  /** @param {Event} event */
  #changed(event) {
    this.dispatchEvent(event);
    clearTimeout(this.#keepTimer);
    this.#keepTimer = setTimeout(() => this.#keep(), KEEP_MS);
  }

  #keep() {
    const kept = this.#snapshot();
    if (kept && this.unsaved === keep(kept)) {
      this.unsaved = !this.unsaved;
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @returns {Kept | null} */
  #snapshot() {
    if (!this.state || !this.reply) return null;
    const points = packPoints(this.acknowledged);
    return { outline: this.state.outline, points, aside: this.#aside, edits: this.pending, place: place(this.reply) };
  }
}

/**
 * What the page was asked to open: its address, and any file named on the command line.
 * @param {Reply} reply
 */
function place(reply) {
  return location.search + reply.opening;
}
