// Arrays to and from the text that Python sends.

const UNDRAWN = 0x80;

/** @param {string} packed */
export function bytes(packed) {
  const text = atob(packed);
  const result = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) result[i] = text.charCodeAt(i);
  return result;
}

/** @param {ArrayBuffer} buffer */
function pack(buffer) {
  const all = new Uint8Array(buffer);
  let text = "";
  for (let i = 0; i < all.length; i += 8192)
    text += Reflect.apply(String.fromCharCode, null, all.subarray(i, i + 8192));
  return btoa(text);
}

/**
 * @param {PackedPoints} packed
 * @returns {Point[]}
 */
export function unpackPoints(packed) {
  const xy = new Float64Array(bytes(packed.xy).buffer);
  return Array.from(bytes(packed.labels), (label, i) => ({
    x: xy[2 * i],
    y: xy[2 * i + 1],
    label: label & ~UNDRAWN,
    undrawn: label >= UNDRAWN,
    wrong: false,
    held: false,
  }));
}

/**
 * @param {Point[]} points
 * @returns {PackedPoints}
 */
export function packPoints(points) {
  const xy = new Float64Array(2 * points.length);
  const labels = new Uint8Array(points.length);
  points.forEach((point, i) => {
    xy[2 * i] = point.x;
    xy[2 * i + 1] = point.y;
    labels[i] = point.label;
  });
  return { xy: pack(xy.buffer), labels: pack(labels.buffer) };
}

/**
 * @param {Point[]} points
 * @param {"wrong" | "held"} name
 * @param {string} packed one bit for each point, or nothing if none is set
 */
export function flag(points, name, packed) {
  const bits = bytes(packed);
  points.forEach((point, i) => {
    point[name] = i >> 3 < bits.length && ((bits[i >> 3] >> (i & 7)) & 1) === 1;
  });
}

/**
 * @param {Frames} frames
 * @returns {Promise<Frame[]>}
 */
export function unpackFrames(frames) {
  return new Response(
    new Blob([bytes(frames.pictures)]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).json();
}
