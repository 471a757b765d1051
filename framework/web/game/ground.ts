// The lines of the land: coasts, relief, rivers and borders. One unit is one square as shown.
import { categoryColour, css, ink, palette, terrainNames } from "../common/colours";
import type { Values } from "./history";
import { addRun, beyond, middleOf, polyline, sidesOf, stepOf } from "./tiles";
import type { Land, World } from "./world";

export const inkColour = css(ink);

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** `pixel` is the screen's. */
export type Overlay<Of extends Land = World> = (pen: Pen, world: Of, pixel: number) => void;

const compassSteps = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const tracings = new WeakMap<Land, Map<unknown, unknown>>();

/** What was worked out for a world is kept, so that panning only has to draw it. */
export function traced<Of extends Land, Tracing>(world: Of, trace: (world: Of) => Tracing): Tracing {
  const known = tracings.get(world) ?? new Map<unknown, unknown>();
  tracings.set(world, known);
  if (!known.has(trace)) known.set(trace, trace(world));
  return known.get(trace) as Tracing;
}

/**
 * The land seldom changes, and its many lines are most of the work of painting. So such an overlay keeps its picture,
 * for as long as the view and the very arrays that it was drawn from stay the same.
 */
function lasting<Of extends Land>(sourcesOf: (world: Of) => Values[], paint: Overlay<Of>): Overlay<Of> {
  const kept = new WeakMap<Pen, { view: string; sources: Values[]; picture: OffscreenCanvas }>();
  return (pen, world, pixel) => {
    const { width, height } = pen.canvas;
    const [view, sources] = [
      `${width} ${height} ${world.across} ${world.down} ${world.hex} ${pen.getTransform()}`,
      sourcesOf(world),
    ];
    let known = kept.get(pen);
    const isSame = (old: Values, at: number) => old === sources[at] || old.length + sources[at].length === 0;
    if (known?.view !== view || !known.sources.every(isSame)) {
      known = { view, sources, picture: new OffscreenCanvas(width, height) };
      const other = known.picture.getContext("2d");
      other?.setTransform(pen.getTransform());
      if (other) paint(other, world, pixel);
      kept.set(pen, known);
    }
    pen.save();
    pen.resetTransform();
    pen.drawImage(known.picture, 0, 0);
    pen.restore();
  };
}

const ofTerrain = ({ terrain }: Land) => [terrain];
const ofRivers = ({ river, links }: World) => [river, ...links];

export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(path);
}

export function eachSquare({ across, down }: Land, visit: (square: number, x: number, y: number) => void): void {
  for (let y = 0; y < down; y++) for (let x = 0; x < across; x++) visit(y * across + x, x, y);
}

function edges(world: Land, divides: (square: number, neighbour: number) => boolean): Path2D {
  const path = new Path2D();
  const sides = sidesOf(world).filter(({ right, down }) => down > 0 || (down === 0 && right[0] > 0));
  eachSquare(world, (square, x, y) => {
    for (const side of sides) {
      const neighbour = beyond(world, x, y, side);
      if (neighbour >= 0 && divides(square, neighbour)) polyline(path, ...middleOf(world, x, y), ...side.ends);
    }
  });
  return path;
}

const traceCoast = (world: Land) => edges(world, (a, b) => (world.terrain[a] === 0) !== (world.terrain[b] === 0));
const traceOutlines = (world: Land) => edges(world, () => true);
const traceProvinces = (world: Land) => edges(world, (a, b) => world.province?.[a] !== world.province?.[b]);
const traceFrontiers = (world: Land) =>
  edges(world, (a, b) => world.civ[a] !== world.civ[b] && world.terrain[a] > 0 && world.terrain[b] > 0);

function traceSea(world: Land): Path2D {
  const path = new Path2D();
  eachSquare(world, (square, x, y) => {
    if (world.terrain[square] !== 0 || (x > 0 && world.terrain[square - 1] === 0)) return;
    let length = 1;
    while (x + length < world.across && world.terrain[square + length] === 0) length++;
    addRun(path, world, x, y, length);
  });
  return path;
}

/** Pale water off the coasts. */
export const paintShallows = lasting(ofTerrain, (pen, world, pixel) => {
  if (pixel > 0.25) return;
  pen.save();
  pen.clip(traced(world, traceSea));
  for (const width of [2.2, 1.3, 0.55]) stroke(pen, traced(world, traceCoast), "#ffffff24", width);
  pen.restore();
});

/** Hexes show only by their outlines. */
export const paintOutlines = lasting(
  () => [],
  (pen, world: Land, pixel) => {
    if (pixel < 0.125) stroke(pen, traced(world, traceOutlines), "#1b24301c", pixel);
  },
);

export const paintCoast = lasting(ofTerrain, (pen, world, pixel) => {
  stroke(pen, traced(world, traceCoast), "#2f4d68c0", Math.min(0.2, pixel));
});

function traceRelief(world: Land) {
  const trees = [
    [
      [0.36, 0.46],
      [0.36, 0.47],
    ],
    [
      [0.66, 0.66],
      [0.66, 0.67],
    ],
  ];
  const hill = [
    [0.22, 0.62],
    [0.38, 0.44],
    [0.62, 0.44],
    [0.78, 0.62],
  ];
  const peak = [
    [0.16, 0.76],
    [0.5, 0.22],
    [0.84, 0.76],
  ];
  const [woods, heights] = [new Path2D(), new Path2D()];
  eachSquare(world, (square, column, row) => {
    const terrain = terrainNames[world.terrain[square]];
    const [x, y] = middleOf(world, column, row).map((part) => part - 0.5);
    if (terrain === "forest" || terrain === "jungle") for (const tree of trees) polyline(woods, x, y, ...tree);
    if (terrain === "hills" || terrain === "mountains") polyline(heights, x, y, ...(terrain === "hills" ? hill : peak));
  });
  return { woods, heights };
}

/** Marks for woods, hills and mountains, which show through a civ's colour. */
export const paintRelief = lasting(ofTerrain, (pen, world, pixel) => {
  if (pixel > 0.15) return;
  const { woods, heights } = traced(world, traceRelief);
  stroke(pen, woods, "#0c2a1a30", 0.24);
  stroke(pen, heights, "#2a1c1070", 0.09);
});

/** A path for each size of river. Each square draws its own half of a link. */
function traceRivers(world: World): Path2D[] {
  const paths = [new Path2D(), new Path2D(), new Path2D()];
  eachSquare(world, (square, x, y) => {
    if (!world.river[square]) return;
    const middle = middleOf(world, x, y);
    polyline(paths[0], ...middle, [0, 0], [0.01, 0]);
    compassSteps.forEach((step, way) => {
      const [right, down] = stepOf(world, step);
      const path = paths[world.links[way][square] - 1];
      if (path) polyline(path, ...middle, [0, 0], [right / 2, down / 2]);
    });
  });
  return paths;
}

export const paintRivers = lasting(ofRivers, (pen, world, pixel) => {
  const paths = traced(world, traceRivers);
  const widthOf = (size: number) => Math.max(0.8 * pixel, 0.13 + 0.06 * size);
  if (pixel < 0.2) paths.forEach((path, size) => stroke(pen, path, "#e3f1fbb0", widthOf(size) + 1.5 * pixel));
  paths.forEach((path, size) => stroke(pen, path, css(palette.river), widthOf(size)));
});

/** For each civ, a band just inside its edge. */
function traceRims(world: Land): Map<number, Path2D> {
  const rims = new Map<number, Path2D>();
  const sides = sidesOf(world).map((side) => {
    const [from, to] = side.ends;
    // On a hex, each end of the band follows the side that meets it there.
    const [depth, lean] = world.hex ? [0.2, 0.2] : [0.24, 0];
    const inward = [0, 1].map((axis) => -(from[axis] + to[axis]) * depth);
    const inside = (end: number[], other: number[]) =>
      end.map((part, axis) => part + inward[axis] + lean * (part - other[axis]));
    return { ...side, band: [from, to, inside(to, from), inside(from, to)] };
  });
  eachSquare(world, (square, x, y) => {
    const civ = world.civ[square];
    if (!civ) return;
    const rim = rims.get(civ) ?? new Path2D();
    rims.set(civ, rim);
    for (const side of sides) {
      const neighbour = beyond(world, x, y, side);
      if (neighbour >= 0 && world.civ[neighbour] !== civ) polyline(rim, ...middleOf(world, x, y), ...side.band);
    }
  });
  return rims;
}

/** Each civ's edge in its full colour. */
export function paintRims(pen: Pen, world: Land): void {
  for (const [civ, rim] of traced(world, traceRims)) {
    pen.fillStyle = css(categoryColour(civ - 1));
    pen.fill(rim);
  }
}

export function paintBorders(pen: Pen, world: Land, pixel: number): void {
  if (pixel < 0.2) stroke(pen, traced(world, traceProvinces), "#ffffff40", pixel);
  if (pixel < 0.2) stroke(pen, traced(world, traceFrontiers), "#ffffff90", 3 * pixel); // for dark layers
  stroke(pen, traced(world, traceFrontiers), inkColour, Math.min(0.3, 1.2 * pixel));
}
