// Colours, marker shapes and type, for the light and the dark theme and for present mode.

// The first six follow Okabe and Ito's palette for colour-blind readers. Every class also has its own shape.
const LIGHT = [
  "#1673c4",
  "#e8650d",
  "#009e73",
  "#cc69a7",
  "#d9a400",
  "#45b0e6",
  "#7350c9",
  "#8c5a2b",
  "#6f7a87",
  "#a3214f",
];
const DARK = [
  "#54a9f7",
  "#ff9147",
  "#2fcf9f",
  "#ee8fc9",
  "#f2cb3d",
  "#9fe0f7",
  "#ab8ff5",
  "#c4905c",
  "#a5afbb",
  "#f0567f",
];

/** Plotly's name for each class's shape, and its outline around the origin at a radius of about 5. */
export const SHAPES = [
  ["circle", "M5 0A5 5 0 1 1-5 0A5 5 0 1 1 5 0Z"],
  ["triangle-up", "M0-6.6L6 4H-6Z"],
  ["square", "M-4.4-4.4H4.4V4.4H-4.4Z"],
  ["diamond", "M0-6.2L6.2 0L0 6.2L-6.2 0Z"],
  ["triangle-down", "M0 6.6L6-4H-6Z"],
  ["cross", "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z"],
  ["star", "M0-7L1.9-2.6L6.7-2.2L3 1L4.1 5.7L0 3.2L-4.1 5.7L-3 1L-6.7-2.2L-1.9-2.6Z"],
  ["x", "M0-2.8L2.8-5.6L5.6-2.8L2.8 0L5.6 2.8L2.8 5.6L0 2.8L-2.8 5.6L-5.6 2.8L-2.8 0L-5.6-2.8L-2.8-5.6Z"],
  ["pentagon", "M0-5.7L5.4-1.8L3.4 4.6H-3.4L-5.4-1.8Z"],
  ["hourglass", "M-5-5H5L1.2 0L5 5H-5L-1.2 0Z"],
];

/**
 * @param {Element} element
 * @returns {Look}
 */
export function lookOf(element) {
  const style = getComputedStyle(element);
  const size = Number(style.getPropertyValue("--lp-size")) || 1;
  return themed(style.colorScheme === "dark", style.fontFamily, size);
}

/**
 * The colours are those of .streamlit/config.toml, which an exported picture or an offline page cannot read.
 * @param {boolean} dark
 * @param {string} font
 * @param {number} size
 * @returns {Look}
 */
export function themed(dark, font, size) {
  const colours = dark
    ? { ink: "#e9ebf3", paper: "#12141c", faint: "#a3a9bd", grid: "rgba(255,255,255,0.08)", accent: "#8f8cff" }
    : { ink: "#1d2130", paper: "#ffffff", faint: "#5b6178", grid: "rgba(29,33,48,0.08)", accent: "#4a45c9" };
  return { ...colours, classes: dark ? DARK : LIGHT, dark, font, size };
}

/**
 * What all our Plotly layouts share.
 * @param {Look} look
 */
export function baseLayout(look) {
  const clear = "rgba(0,0,0,0)";
  const font = { family: look.font, size: 12.5 * look.size, color: look.faint };
  return { font, paper_bgcolor: clear, plot_bgcolor: clear, showlegend: false };
}

/**
 * @param {Look} look
 * @param {string} title
 */
export function baseAxis(look, title) {
  const font = { size: 14 * look.size, color: look.ink };
  return { title: { text: title, font, standoff: 6 }, gridcolor: look.grid, zeroline: false, exponentformat: "power" };
}
