// One turn, as the map paints it.
import {
  type Field,
  type GameEvent,
  type History,
  type Reading,
  type Values,
  fieldCalled,
  rowName,
  shownSize,
} from "./history";
import type { Tiling } from "./tiles";

const battleTurns = 3;

/** Enough for a sketch of who holds what. All is by square as shown. */
export interface Land extends Tiling {
  terrain: Values;
  /** Ids; 0 for none. */
  civ: number[];
  province?: Values;
  civName(id: number): string;
}

export interface World extends Land {
  turn: number;
  stride: number;
  /** A game with no terrain at all is not at sea. */
  hasSea: boolean;
  province: Values;
  river: Values;
  /** The size of the river that leaves each way, from north round to north-west. */
  links: Values[];
  city: Values;
  battles: GameEvent[];
  reading: Reading;
}

const ways = ["n", "ne", "e", "se", "s", "sw", "w", "nw"].map((way) => `square.rivers.${way}`);
const ground = ["square.terrain", "square.river", "square.city", "square.province", "province.civ", ...ways];
const standings = ["civ.pop", "civ.tech_level"];

export async function worldAt(history: History, turn: number, layers: Field[], square: number): Promise<World> {
  const inspected = square < 0 ? [] : history.fields.filter((field) => field.part);
  const fields = [...ground, ...standings].map((key) => fieldCalled(history, key));
  const reading = await history.read(
    turn,
    [...new Set([...fields, ...layers, ...inspected])].filter((field) => field !== undefined),
    square,
    layers,
  );
  const [terrain, river, city, province, ruler, ...links] = fields
    .slice(0, ground.length)
    .map((field) => reading.valuesOf(field));
  const isFresh = (event: GameEvent) => event.turn <= reading.turn && event.turn > reading.turn - battleTurns;
  return {
    ...shownSize(history.shape),
    ...{ turn: reading.turn, stride: history.shape.stride, terrain, river, links, city, province, reading },
    hasSea: Array.prototype.some.call(terrain, Boolean),
    civ: Array.from(province, (id) => ruler[id] || 0),
    battles: history.events.filter((event) => isFresh(event) && event.kind === "battle" && event.x >= 0),
    civName: (id) => rowName(history, "civ", id),
  };
}
