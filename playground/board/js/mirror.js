// The browser's copy of the points follows the visitor's edits at once, so a dot never waits for Python.

/**
 * @param {Point[]} points
 * @param {Edit} edit
 * @returns {Point[]}
 */
export function mirrored(points, edit) {
  const named = () => points.findLastIndex((p) => p.x === edit.at[0] && p.y === edit.at[1] && p.label === edit.label);
  switch (edit.op) {
    case "add":
      return points.concat(edit.places.map((/** @type {Pair} */ [x, y]) => ({ x, y, label: edit.label })));
    case "move": {
      const row = named();
      return row < 0 ? points : points.with(row, { ...points[row], x: edit.to[0], y: edit.to[1], undrawn: false });
    }
    case "remove": {
      const row = named();
      return row < 0 ? points : points.toSpliced(row, 1);
    }
    case "erase":
      return points.filter((point) => {
        const across = (point.x - edit.at[0]) / edit.radii[0];
        const up = (point.y - edit.at[1]) / edit.radii[1];
        return across * across + up * up > 1;
      });
    case "clear":
      return [];
    default:
      return points;
  }
}

/**
 * One edit that does the work of two in a row, if there is one.
 * @param {Edit} earlier
 * @param {Edit} later
 * @returns {Edit | null}
 */
export function merged(earlier, later) {
  const same = ["op", "gesture", "name", "row", "index", "label"].every((field) => earlier[field] === later[field]);
  if (!same) return null;
  if (["set", "view", "weight"].includes(later.op)) return later;
  if (later.op === "move") return { ...later, at: earlier.at };
  if (later.op === "add") return { ...later, places: [...earlier.places, ...later.places] };
  return null;
}
