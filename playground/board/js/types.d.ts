// The shapes that cross between Python and the browser. Strings marked "packed" are arrays in base64.

// biome-ignore lint/suspicious/noExplicitAny: plotly.js comes out of the Python package, which has no types for it
declare const Plotly: any;

type Pair = [number, number];
type View = [Pair, Pair];

interface Point {
  x: number;
  y: number;
  label: number;
  undrawn?: boolean;
  wrong?: boolean;
  held?: boolean;
}

interface PackedPoints {
  xy: string;
  labels: string;
}

interface Picture {
  boundary: string; // packed vertices, as shares of the view
  own: [number, string][]; // a class, and its own boundary
  shading: string; // packed square of cells, top row first
  wrong: string; // packed bits, one for each point
}

interface Frame extends Picture {
  iteration: number;
  height: number | null;
  caption: string;
}

interface Frames {
  pictures: string; // packed, deflated JSON of Frame[]
  pace: number[];
  stops: number[];
}

interface Curve {
  values: string;
  title: string;
  log: boolean;
  window: View; // on a log scale, the powers of ten
}

interface Hand {
  names: [string, string][];
  targets: number[];
  weights: number[][];
  ranges: number[][];
}

interface State {
  outline: object;
  settings: Record<string, number | string | boolean | null>;
  specs: Record<string, { help: string; low: number; high: number }>;
  view: View;
  axes: [string, string];
  classes: { name: string; size: number }[];
  maxClasses: number;
  positive: number | null;
  canUndo: boolean;
  canRedo: boolean;
  hasStart: boolean;
  held: string;
  fit: { picture: Picture; points: number; curve: Curve; iterations: number; hand: Hand | null } | null;
  status: { word: string; tone: string; facts: string[] };
  notes: string[];
}

interface Edit {
  op: string;
  id?: number;
  gesture?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each op has its own fields, which edits.py reads
  [field: string]: any;
}

interface Probe {
  x: number;
  y: number;
  iteration: number | null;
}

interface Reply {
  session: string;
  serial: number;
  answers: number; // the serial of the last request
  opening: string;
  restored: boolean;
  ack: number;
  epoch: number;
  revision: number;
  /** The other parts of the page that are out of date. */
  stale: string[];
  complaint: string | null;
  data?: { points: PackedPoints; aside: object | null };
  state?: State;
  panel?: unknown;
  frames?: Frames | null;
  probe?: { asked: Probe; lines: string[] };
}

/** A reply that came with a rerun. */
interface Mounting extends Reply {
  hidden: string[];
  shortcut: string; // its address
}

interface Kept {
  outline: object;
  points: PackedPoints;
  aside: object | null;
  edits: Edit[];
  place: string;
}

interface Look {
  ink: string;
  paper: string;
  faint: string;
  grid: string;
  accent: string;
  font: string;
  classes: string[];
  dark: boolean;
  size: number; // 1, or more for the back of a room
}

interface Component<Data> {
  data: Data;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
}
