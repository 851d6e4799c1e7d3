// Both charts as PNG or SVG, in the light theme and at the size of a slide.

import { make } from "./dom.js";
import { SHAPES, themed } from "./look.js";
import { markerScale } from "./markers.js";
import { shade } from "./shading.js";

const LOOK = themed(false, "Helvetica, Arial, sans-serif", 1.4);
const SIDE = 720;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {string} chart "boundary" or "cost"
 * @param {string} format "png" or "svg"
 */
export async function savePicture(stage, chart, format) {
  const { data, layout } = chart === "boundary" ? boundaryFigure(stage) : costFigure(stage);
  const { width, height } = layout;
  const figure = { data, layout: { ...layout, paper_bgcolor: LOOK.paper } };
  const address = await Plotly.toImage(figure, { format, width, height, scale: format === "png" ? 2 : 1 });
  const href = URL.createObjectURL(await (await fetch(address)).blob());
  make("a", { href, download: `${chart}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./stage.js").Stage} stage */
function costFigure({ cost }) {
  const margin = { l: 100, r: 30, t: 30, b: 70 };
  return { data: cost.traces(LOOK), layout: { ...cost.layout(LOOK), width: 960, height: 540, margin } };
}

/** @param {import("./stage.js").Stage} stage */
function boundaryFigure({ plot, state }) {
  const canvas = make("canvas");
  shade(canvas, plot.picture.shading, LOOK);
  const [[left, right], [bottom, top]] = plot.pictured;
  const place = { xref: "x", yref: "y", x: left, y: top, sizex: right - left, sizey: top - bottom };
  const images = [{ source: canvas.toDataURL(), ...place, sizing: "stretch", layer: "below" }];

  const drawn = plot.points.filter((point) => !point.undrawn);
  const size = 10 * markerScale(drawn.length, SIDE, LOOK);
  /** @type {(name: string, points: Point[], marker: object) => object[]} */
  const dots = (name, points, marker) =>
    points.length ? [{ mode: "markers", name, x: points.map(({ x }) => x), y: points.map(({ y }) => y), marker }] : [];
  const classes = (state?.classes ?? []).flatMap(({ name }, label) => {
    const [members, symbol] = [drawn.filter((point) => point.label === label), SHAPES[label][0]];
    // Plotly reads tags and entities in a name.
    const [text, color] = [name.replaceAll("&", "&amp;").replaceAll("<", "&lt;"), LOOK.classes[label]];
    return [
      ...dots(
        text,
        members.filter(({ held }) => !held),
        { symbol, size, color, line: { color: LOOK.paper, width: 1 } },
      ),
      ...dots(
        `${text}, held out`,
        members.filter(({ held }) => held),
        { symbol, size, color: LOOK.paper, line: { color, width: 2 } },
      ),
    ];
  });
  const ring = { symbol: "circle-open", size: 1.9 * size, color: LOOK.ink, line: { width: 1.5 } };
  const margin = { l: 90, r: 250, t: 24, b: 70, autoexpand: false };
  return {
    data: [
      ...plot.traces(LOOK),
      ...classes,
      ...dots(
        "wrongly classified",
        drawn.filter(({ wrong }) => wrong),
        ring,
      ),
    ],
    layout: { ...plot.layout(LOOK), images, showlegend: true, margin, width: SIDE + 340, height: SIDE + 94 },
  };
}
