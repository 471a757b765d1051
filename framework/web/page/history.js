// A run's fields through time, unpacked as they are asked for.
import { data, figure, spaced } from "./dom.js";

const mostValuesKept = 20e6;
const unpacked = new Map();
let valuesKept = 0;

/** @param {string} text */
async function unpack(text) {
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
  const count = planes.length / 4;
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0; plane < 4; plane++)
    for (let at = 0; at < count; at++) bytes[4 * at + plane] = planes[plane * count + at];
  valuesKept += count;
  return new Float32Array(bytes.buffer);
}

/** @type {(track: any, place: number) => Promise<Float32Array>} */
export function frameOf(track, place) {
  const text = track.frames[place];
  if (valuesKept > mostValuesKept) {
    unpacked.clear();
    valuesKept = 0;
  }
  if (!unpacked.has(text)) unpacked.set(text, unpack(text));
  return unpacked.get(text);
}

/** The frame that stands at a turn. @type {(track: any, turn: number) => number} */
export const placeAt = (track, turn) =>
  Math.max(
    0,
    track.turns.findLastIndex((each) => each <= turn),
  );

/** The turn whose values a thinned track shows at a turn. @type {(track: any, turn: number) => number} */
export function takenAt(track, turn) {
  if (turn === data.last) return turn;
  return Math.max(track.turns[placeAt(track, turn)], turn - (turn % track.every));
}

/**
 * A row that is younger than its field's frame takes its value from the next frame.
 * @param {any} track
 * @param {number} turn
 * @returns {Promise<ArrayLike<number>>}
 */
export async function valuesAt(track, turn) {
  if (!track || turn < track.turns[0]) return [];
  const place = placeAt(track, turn);
  const values = await frameOf(track, place);
  if (track.table === "square" || !track.table || takenAt(track, turn) === turn || place + 1 === track.turns.length)
    return values;
  return (await frameOf(track, place + 1)).map((later, id) => (Number.isFinite(values[id]) ? values[id] : later));
}

/** @type {(table: string, name: string) => any} */
export const fieldCalled = (table, name) => data.fields.find((field) => field.table === table && field.name === name);

const namesOf = new Map(Object.entries(data.names ?? {}).map(([name, pairs]) => [name, new Map(pairs)]));

/** @type {(table: string, id: number) => string} */
export function rowName(table, id) {
  if (!id) return "none";
  if (table === "square") return `${(id - 1) % data.width},${Math.floor((id - 1) / data.width)}`;
  return namesOf.get(table)?.get(id) ?? `${spaced(table)} ${id}`;
}

/** @type {(field: any, value: number) => string} */
export function cellText(field, value) {
  if (!Number.isFinite(value)) return "–";
  if (field.type === "ref") return rowName(field.target, value);
  if (field.type === "flag") return value ? "yes" : "no";
  return field.labels.length > 0 ? spaced(field.labels[value] || "none") : figure(value, 3);
}

/** The size of the map as it is shown, which may be thinned. */
export const across = Math.ceil(data.width / data.stride);
export const down = Math.ceil(data.height / data.stride);

/** What every view of the map needs. @param {number} turn */
export async function worldAt(turn) {
  const ofSquares = (...names) => Promise.all(names.map((name) => valuesAt(fieldCalled("square", name), turn)));
  const [[terrain, river, city, province], links, ruler, armies] = await Promise.all([
    ofSquares("terrain", "river", "city", "province"),
    ofSquares(...["n", "ne", "e", "se", "s", "sw", "w", "nw"].map((way) => `rivers.${way}`)),
    valuesAt(fieldCalled("province", "civ"), turn),
    valuesAt(data.armies, turn),
  ]);
  const civ = Array.from(province, (id) => ruler[id] || 0);
  const civName = (id) => rowName("civ", id);
  return { turn, across, down, terrain, river, links, city, province, civ, armies, civName };
}
