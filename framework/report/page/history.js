// A run's fields through time, unpacked as they are asked for.
import { data, figure, spaced } from "./dom.js";

const mostFramesKept = 1500;
const unpacked = new Map();

/** @param {string} text */
async function unpack(text) {
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
  const count = planes.length / 4;
  const bytes = new Uint8Array(planes.length);
  for (let at = 0; at < planes.length; at++) bytes[(at % count) * 4 + Math.floor(at / count)] = planes[at];
  return new Float32Array(bytes.buffer);
}

/** @type {(track: any, place: number) => Promise<Float32Array>} */
export function frameOf(track, place) {
  const text = track.frames[place];
  if (unpacked.size > mostFramesKept / data.stride ** 2) unpacked.clear();
  if (!unpacked.has(text)) unpacked.set(text, unpack(text));
  return unpacked.get(text);
}

/** The frame that stands at a turn. @type {(track: any, turn: number) => number} */
export const placeAt = (track, turn) => Math.max(0, track.turns.findLastIndex((each) => each <= turn));

/**
 * A row that is younger than its field's frame takes its value from the next frame.
 * @param {any} track
 * @param {number} turn
 * @returns {Promise<ArrayLike<number>>}
 */
export async function valuesAt(track, turn) {
  if (!track) return [];
  const place = placeAt(track, turn);
  const values = await frameOf(track, place);
  if (track.table === "square" || !track.table || track.every === 1 || place + 1 === track.turns.length) return values;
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
  const wanted = ["terrain", "river", "city", "province"].map((name) => fieldCalled("square", name));
  const tracks = [...wanted, fieldCalled("province", "civ"), data.armies];
  const [terrain, river, city, province, ruler, armies] = await Promise.all(tracks.map((track) => valuesAt(track, turn)));
  const civ = Array.from(province, (id) => ruler[id] || 0);
  return { turn, terrain, river, city, province, civ, armies };
}
