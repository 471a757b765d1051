// Paints a world: its squares, the lines of the land, and what stands on it. One unit is one square as shown.
import { categoryColour, css } from "../common/colours";
import { pageFont } from "../common/page";
import {
  type Overlay,
  type Pen,
  eachSquare,
  inkColour,
  paintBorders,
  paintRivers,
  paintOutlines,
  stroke,
  traced,
} from "./ground";
import { type History, fieldCalled } from "./history";
import { addRun, extentOf, middleOf, polyline } from "./tiles";
import type { Land, World } from "./world";

/** Of a square of the whole map. */
const placeOn = (world: World, x: number, y: number): [number, number] =>
  world.stride === 1 ? middleOf(world, x, y) : [(x + 0.5) / world.stride, (y + 0.5) / world.stride];

function paintCities(pen: Pen, world: World, pixel: number): void {
  const path = new Path2D();
  const radius = Math.max(0.2, 1.5 * pixel);
  eachSquare(world, (square, column, row) => {
    if (!world.city[square]) return;
    const [x, y] = middleOf(world, column, row);
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  });
  stroke(pen, path, inkColour, 2 * pixel);
  pen.fillStyle = "#fff";
  pen.fill(path);
}

function paintArmies(pen: Pen, world: World, pixel: number): void {
  const { armies } = world.reading;
  const reach = Math.max(0.3, 2.5 * pixel);
  for (let at = 0; at < armies.length; at += 3) {
    const [x, y] = placeOn(world, armies[at], armies[at + 1]);
    const path = new Path2D();
    polyline(path, x, y, [0, -1.1 * reach], [reach, 0.8 * reach], [-reach, 0.8 * reach]);
    path.closePath();
    stroke(pen, path, "#fff", 2.2 * pixel);
    pen.fillStyle = armies[at + 2] ? css(categoryColour(armies[at + 2] - 1).map((part) => 0.6 * part)) : "#000";
    pen.fill(path);
  }
}

function paintBattles(pen: Pen, world: World, pixel: number): void {
  const arm = Math.max(0.3, 4 * pixel);
  const path = new Path2D();
  for (const { x, y } of world.battles) {
    for (const lean of [arm, -arm]) polyline(path, ...placeOn(world, x, y), [-arm, -lean], [arm, lean]);
  }
  stroke(pen, path, "#fff", 5 * pixel);
  stroke(pen, path, "#a50f15", 2.5 * pixel);
}

interface Heartland {
  id: number;
  area: number;
  depth: number;
  x: number;
  y: number;
}

/** Each civ's area and the square that lies deepest inside it, the largest civ first. */
function findHeartlands(world: Land): Heartland[] {
  const { civ, across } = world;
  const depth = new Float32Array(civ.length);
  // A name is wider than it is tall, so room to the sides counts for more.
  const deepen = (square: number, side: number, above: number) => {
    const from = (neighbour: number, step: number) => step + (civ[neighbour] === civ[square] ? depth[neighbour] : 0);
    return Math.min(from(square + side, 0.6), from(square + above, 1));
  };
  for (let square = 0; square < civ.length; square++) depth[square] = deepen(square, -1, -across);
  for (let square = civ.length - 1; square >= 0; square--)
    depth[square] = Math.min(depth[square], deepen(square, 1, across));
  const lands = new Map<number, Heartland>();
  eachSquare(world, (square, x, y) => {
    if (!civ[square]) return;
    const land = lands.get(civ[square]) ?? { id: civ[square], area: 0, depth: 0, x, y };
    if (depth[square] > land.depth) Object.assign(land, { depth: depth[square], x, y });
    land.area++;
    lands.set(land.id, land);
  });
  return [...lands.values()].sort((a, b) => b.area - a.area);
}

/** Names the civs that have room, but never one name over another. */
export function paintNames(pen: Pen, world: Land, pixel: number): void {
  const taken: { x: number; y: number; half: number }[] = [];
  const [wide, high] = extentOf(world);
  pen.save();
  pen.scale(pixel, pixel);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 3.5 });
  Object.assign(pen, { strokeStyle: "#ffffffe6", fillStyle: inkColour });
  for (const land of traced(world, findHeartlands)) {
    const side = Math.sqrt(land.area) / pixel;
    if (side < 26) break;
    const size = Math.round(Math.min(18, 10 + side / 35));
    pen.font = `700 ${size}px ${pageFont}`;
    const name = world.civName(land.id);
    const half = pen.measureText(name).width / 2 + 3;
    const middle = middleOf(world, land.x, land.y);
    const x = Math.min(Math.max(middle[0] / pixel, half), wide / pixel - half);
    const y = Math.min(Math.max(middle[1] / pixel, size), high / pixel - size);
    if (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 17)) continue;
    taken.push({ x, y, half });
    pen.strokeText(name, x, y);
    pen.fillText(name, x, y);
  }
  pen.restore();
}

type Has = (history: History, world: World) => boolean;

const hasRivers: Has = ({ fields }) => fields.some(({ table, name }) => table === "square" && /^rivers?\b/.test(name));
const hasCities: Has = (history) => fieldCalled(history, "square.city") !== undefined;
const hasProvinces: Has = (_, { province }) => Array.prototype.some.call(province, Boolean);
const hasArmies: Has = ({ fields }, { reading }) => fields.some(({ army }) => army) || reading.armies.length > 0;
const hasBattles: Has = (history, world) =>
  hasArmies(history, world) || history.events.some(({ kind, x }) => kind === "battle" && x >= 0);

/** What the reader can switch off in a game that has it, in the order of drawing. */
export const overlays: Record<string, { paint: Overlay; isIn: Has }> = {
  Rivers: { paint: paintRivers, isIn: hasRivers },
  Borders: { paint: paintBorders, isIn: hasProvinces },
  "○ Cities": { paint: paintCities, isIn: hasCities },
  "▲ Armies": { paint: paintArmies, isIn: hasArmies },
  "✕ Battles": { paint: paintBattles, isIn: hasBattles },
  Names: { paint: paintNames, isIn: hasProvinces },
};

interface View<Of> {
  world: Of;
  squares: HTMLCanvasElement;
  centre: number[];
  scale: number;
}

/** Each row of pixels is stretched behind the outline of its row of hexes. */
function paintHexes(pen: Pen, world: Land, squares: HTMLCanvasElement, pixel: number): void {
  const { across, down } = world;
  for (let y = 0; y < down; y++) {
    const [[left, middle], outline] = [middleOf(world, 0, y), new Path2D()];
    addRun(outline, world, 0, y, across, y + 1 < down ? Math.min(pixel, 0.3) : 0);
    pen.save();
    pen.clip(outline);
    pen.drawImage(squares, 0, y, across, 1, left - 0.5, middle - 1, across, 2);
    pen.restore();
  }
}

/** Sizes a canvas's pixels to the screen's, and paints it. */
export function paintWorld<Of extends Land>(canvas: HTMLCanvasElement, view: View<Of>, paints: Overlay<Of>[]): void {
  const { world, squares, centre, scale } = view;
  const size = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = size.map((side) => Math.round(side * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen || canvas.width * canvas.height === 0) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(scale, 0, 0, scale, size[0] / 2 - centre[0] * scale, size[1] / 2 - centre[1] * scale);
  pen.beginPath();
  const [wide, high] = extentOf(world);
  pen.rect(0, 0, wide, high);
  pen.clip();
  pen.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  if (world.hex) paintHexes(pen, world, squares, 1 / scale);
  else pen.drawImage(squares, 0, 0);
  for (const paint of world.hex ? [paintOutlines, ...paints] : paints) paint(pen, world, 1 / scale);
}
