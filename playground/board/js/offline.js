// The entry point of the offline replay.

import { find } from "./dom.js";
import { flag, unpackPoints } from "./packing.js";
import { playbackKey } from "./player.js";
import { Stage } from "./stage.js";

/** @param {{ state: State, points: PackedPoints, frames: Frames }} run */
export default function replay({ state, points: packed, frames }) {
  /** @type {Stage} */
  const stage = new Stage(find(document, "main"), (wanted) => wanted && stage.player.load(frames));
  const points = unpackPoints(packed);
  flag(points, "held", state.held);
  flag(points, "wrong", state.fit?.picture.wrong ?? "");
  stage.hide(["tools", "sliders", "editing"]);
  stage.show(state, points, true);
  addEventListener("keydown", (event) => playbackKey(stage.player, event) && event.preventDefault());
}
