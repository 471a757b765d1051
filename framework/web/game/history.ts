// A game through time, as the map, the charts and the chronicle read it. A report holds a recorded one;
// the workbench asks the program.
import type { Point } from "../common/charts";
import { type Maybe, figure, spaced } from "../common/numbers";

export interface Field {
  table: string;
  name: string;
  doc: string;
  unit: string;
  type: string;
  labels: string[];
  /** The table that a reference leads to. */
  target: string;
  initial: number;
  /** In a table of agents: where they stand, what colours them at first, or any other field. */
  part?: "place" | "colour" | "trait";
  /** Of a place, whether those agents are among the armies, whether they have names, and a `size` in squares. */
  army?: boolean;
  named?: boolean;
  sized?: boolean;
}

export interface GameEvent {
  turn: number;
  kind: string;
  civ: string;
  other: string;
  /** -1 if it has no place. */
  x: number;
  y: number;
  text: string;
}

export interface Metrics {
  turns: number[];
  series: { name: string; doc: string; values: Maybe[] }[];
}

/** A large map is shown by one square in `stride` each way. */
export interface MapShape {
  width: number;
  height: number;
  stride: number;
  hex: boolean;
}

/** By square as shown, or by the id of a row; those of agents are for `byId`. */
export type Values = ArrayLike<number>;

/** What was read of one turn. */
export interface Reading {
  turn: number;
  valuesOf(field?: Field): Values;
  /** Of the square that was asked for, or of its province or civ. */
  cellOf(field: Field): number;
  /** x, y and civ of each. */
  armies: Values;
}

export interface History {
  readonly shape: MapShape;
  readonly first: number;
  readonly last: number;
  readonly fields: Field[];
  /** In order of time. */
  readonly events: GameEvent[];
  readonly metrics: Metrics;

  /**
   * @param square As shown; -1 for none.
   * @param layers Those of `fields` whose rows the legend will name.
   */
  read(turn: number, fields: Field[], square: number, layers: Field[]): Promise<Reading>;
  /** A field of civ through time, by the civ's id. */
  civSeries(field: Field): Promise<Map<number, Point[]>>;
  /** The turn whose values a thinned field shows at a turn. */
  takenAt(field: Field, turn: number): number;
  nameOf(table: string, id: number): string | undefined;
}

export const keyOf = (field: Field): string => `${field.table}.${field.name}`;

export const fieldCalled = ({ fields }: History, key: string): Field | undefined =>
  fields.find((field) => keyOf(field) === key);

export const isQuantity = (field: Field): boolean => field.type === "number" || field.type === "whole";

/** The place of the last of `turns` that is not after `turn`. */
export const placeAt = (turns: number[], turn: number): number =>
  Math.max(
    0,
    turns.findLastIndex((each) => each <= turn),
  );

const cellsById = new WeakMap<Values, Map<number, number>>();

/** A field of agents comes as the gap from each one's id to the last, and then their values. */
export function byId(values: Values): Map<number, number> {
  const known = cellsById.get(values);
  if (known) return known;
  const [cells, count] = [new Map<number, number>(), values.length / 2];
  for (let at = 0, id = 0; at < count; at++) cells.set((id += values[at]), values[count + at]);
  cellsById.set(values, cells);
  return cells;
}

/** The hexes of a thinned map would be too small to see, and would not adjoin as they seemed to. */
export const shownSize = ({ width, height, stride, hex }: MapShape) => ({
  hex: hex && stride === 1,
  across: Math.ceil(width / stride),
  down: Math.ceil(height / stride),
});

/** X,Y of a square as shown. */
export function placeText(shape: MapShape, square: number): string {
  const { across } = shownSize(shape);
  return [square % across, Math.floor(square / across)].map((part) => part * shape.stride).join();
}

export function rowName(history: History, table: string, id: number): string {
  if (!id) return "none";
  if (table === "square") return placeText({ ...history.shape, stride: 1 }, id - 1);
  return history.nameOf(table, id) ?? `${spaced(table)} ${id}`;
}

export function cellText(history: History, field: Field, value: number): string {
  if (!Number.isFinite(value)) return "–";
  if (field.type === "ref") return rowName(history, field.target, value);
  if (field.type === "flag") return value ? "yes" : "no";
  return field.labels.length > 0 ? spaced(field.labels[value] || "none") : figure(value, 3);
}

export type EventRow = [turn: number, kind: string, civ: string, other: string, x: number, y: number, text: string];

export function readEvent([turn, kind, civ, other, x, y, text]: EventRow): GameEvent {
  const made = [spaced(kind), civ && `of ${civ}`, other && `and ${other}`, x >= 0 && `at ${x},${y}`]
    .filter(Boolean)
    .join(" ");
  return { turn, kind, civ, other, x, y, text: text || made.charAt(0).toUpperCase() + made.slice(1) };
}

/** @param text Base64 of raw deflate of what `planes_of` makes, in report/frames.hpp. */
export async function unpack(text: string): Promise<Float32Array> {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  // A Blob would go by way of the browser's main process.
  const source = new ReadableStream({
    start(sink) {
      sink.enqueue(packed);
      sink.close();
    },
  });
  const stream = source.pipeThrough(new DecompressionStream("deflate-raw"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
  const count = planes.length / 5;
  const bits = new Uint32Array(planes.subarray(0, count).reduce((sum, length) => sum + length, 0));
  for (let run = 0, at = 0; run < count; run++) {
    let value = 0;
    for (let plane = 4; plane > 0; plane--) value = (value << 8) | planes[plane * count + run];
    for (const end = at + planes[run]; at < end; at++) bits[at] = value;
  }
  return new Float32Array(bits.buffer);
}
