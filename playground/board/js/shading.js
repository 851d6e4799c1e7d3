// The probability shading: one canvas pixel for each cell, which the browser stretches smoothly.

import { pen } from "./dom.js";
import { bytes } from "./packing.js";

const SHADES = 25; // a cell is class·SHADES + depth

/** @type {Map<boolean, Uint32Array>} for the dark theme and the light */
const palettes = new Map();

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} packed
 * @param {Look} look
 */
export function shade(canvas, packed, look) {
  const cells = bytes(packed);
  const side = Math.sqrt(cells.length) || 1;
  if (canvas.width !== side) canvas.width = canvas.height = side;
  const image = new ImageData(side, side);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), palette(look)];
  for (let i = 0; i < cells.length; i++) pixels[i] = colours[cells[i]];
  pen(canvas).putImageData(image, 0, 0);
}

/** @param {Look} look */
function palette(look) {
  let colours = palettes.get(look.dark);
  if (!colours) {
    const deepest = look.dark ? 72 : 62;
    const channels = look.classes.flatMap((colour) => {
      const rgb = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
      return Array.from({ length: SHADES }, (_, depth) => [...rgb, (deepest * depth) / (SHADES - 1)]).flat();
    });
    colours = new Uint32Array(Uint8ClampedArray.from(channels).buffer);
    palettes.set(look.dark, colours);
  }
  return colours;
}
