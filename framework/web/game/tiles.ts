// Where squares and hexes lie. One unit is the width of one as shown; each odd row of hexes lies half a unit east.

export interface Tiling {
  across: number;
  down: number;
  hex: boolean;
}

/** The side that a tile shares with the one `down` rows below it and `right[y % 2]` along. It runs clockwise. */
interface Side {
  right: number[];
  down: number;
  /** From the tile's middle. */
  ends: number[][];
}

const pitch = Math.sqrt(3) / 2;
/** How far a row of hexes reaches into the next. */
const tip = pitch / 3;

const hexCorners = [
  [0, -2 * tip],
  [0.5, -tip],
  [0.5, tip],
  [0, 2 * tip],
  [-0.5, tip],
  [-0.5, -tip],
];
const squareCorners = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

const sidesBetween = (corners: number[][], steps: number[][]): Side[] =>
  steps.map(([even, odd, down], at) => ({
    right: [even, odd],
    down,
    ends: [corners[at], corners[(at + 1) % corners.length]],
  }));

const hexSides = sidesBetween(hexCorners, [
  [0, 1, -1],
  [1, 1, 0],
  [0, 1, 1],
  [-1, 0, 1],
  [-1, -1, 0],
  [-1, 0, -1],
]);
const squareSides = sidesBetween(squareCorners, [
  [0, 0, -1],
  [1, 1, 0],
  [0, 0, 1],
  [-1, -1, 0],
]);

/** From a tile's middle, clockwise. */
export const cornersOf = ({ hex }: Tiling): number[][] => (hex ? hexCorners : squareCorners);
export const sidesOf = ({ hex }: Tiling): Side[] => (hex ? hexSides : squareSides);

/** The tile beyond a side; -1 off the map. */
export function beyond({ across, down }: Tiling, x: number, y: number, side: Side): number {
  const east = x + side.right[y % 2];
  const south = y + side.down;
  return east < 0 || east >= across || south < 0 || south >= down ? -1 : south * across + east;
}

/** From a tile's middle to that of its neighbour in a direction, given as it would be on squares. */
export const stepOf = ({ hex }: Tiling, [right, down]: number[]): number[] =>
  hex && down !== 0 ? [right / 2, down * pitch] : [right, down];

export const extentOf = ({ across, down, hex }: Tiling): number[] =>
  hex ? [across + 0.5, down * pitch + tip] : [across, down];

export const middleOf = ({ hex }: Tiling, x: number, y: number): [number, number] =>
  hex ? [x + 0.5 + (y & 1) / 2, y * pitch + 2 * tip] : [x + 0.5, y + 0.5];

/** x and y of the tile at a point, which may be off the map. */
export function tileAt(tiling: Tiling, point: number[]): number[] {
  if (!tiling.hex) return point.map(Math.floor);
  const lower = Math.floor(point[1] / pitch);
  const [first, second] = [lower - 1, lower].map((y) => [Math.floor(point[0] - (y & 1) / 2), y]);
  const gap = ([x, y]: number[]) => Math.hypot(...middleOf(tiling, x, y).map((part, axis) => part - point[axis]));
  return gap(first) < gap(second) ? first : second;
}

/** Each step is from x, y. */
export function polyline(path: Path2D, x: number, y: number, ...[first, ...rest]: number[][]): void {
  path.moveTo(x + first[0], y + first[1]);
  for (const [right, down] of rest) path.lineTo(x + right, y + down);
}

/** The outline of a run of tiles in row `y`. It reaches `overlap` further down, to leave no seam under the next row. */
export function addRun(path: Path2D, tiling: Tiling, x: number, y: number, length: number, overlap = 0): void {
  if (!tiling.hex) return path.rect(x, y, length, 1);
  const [first, middle] = middleOf(tiling, x, y);
  const reach = (half: number) => (half % 2 === 0 ? tip : 2 * tip);
  path.moveTo(first - 0.5, middle);
  for (let half = 0; half <= 2 * length; half++) path.lineTo(first + (half - 1) / 2, middle - reach(half));
  for (let half = 2 * length; half >= 0; half--) path.lineTo(first + (half - 1) / 2, middle + reach(half) + overlap);
  path.closePath();
}
