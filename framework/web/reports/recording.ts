// The history that a run's report holds, unpacked as it is asked for.
import type { Point } from "../common/charts";
import {
  type EventRow,
  type Field,
  type GameEvent,
  type History,
  type MapShape,
  type Metrics,
  type Reading,
  type Values,
  byId,
  fieldCalled,
  placeAt,
  readEvent,
  unpack,
} from "../game/history";

/** As report/track.hpp writes it. */
interface Track {
  every: number;
  turns: number[];
  frames: string[];
}

export interface Recorded extends MapShape {
  first: number;
  last: number;
  fields: (Field & Track)[];
  armies: Track;
  events: EventRow[];
  metrics: Metrics;
  names: Record<string, [number, string][]>;
}

const mostValuesKept = 20e6;

/** Of a field of agents. */
function withYounger(values: Values, next: Values): Values {
  const cells = new Map([...byId(next), ...byId(values)]);
  const ids = [...cells.keys()];
  return [...ids.map((id, at) => id - (ids[at - 1] ?? 0)), ...cells.values()];
}

export class Recording implements History {
  readonly shape: MapShape;
  readonly first: number;
  readonly last: number;
  readonly fields: (Field & Track)[];
  readonly events: GameEvent[];
  readonly metrics: Metrics;
  private readonly armies: Track;
  private readonly names: Map<string, Map<number, string>>;
  private readonly unpacked = new Map<string, Promise<Float32Array>>();
  private valuesKept = 0;

  constructor(data: Recorded) {
    this.shape = data;
    this.first = data.first;
    this.last = data.last;
    this.fields = data.fields;
    this.events = data.events.map(readEvent);
    this.metrics = data.metrics;
    this.armies = data.armies;
    this.names = new Map(Object.entries(data.names).map(([table, pairs]) => [table, new Map(pairs)]));
  }

  nameOf(table: string, id: number): string | undefined {
    return this.names.get(table)?.get(id);
  }

  takenAt({ turns, every }: Field & Track, turn: number): number {
    return turn === this.last ? turn : Math.max(turns[placeAt(turns, turn)], turn - (turn % every));
  }

  async read(turn: number, asked: Field[], square: number): Promise<Reading> {
    const fields = square < 0 ? this.fields.filter((field) => asked.includes(field)) : this.fields;
    const frames = await Promise.all(fields.map((field) => this.valuesAt(field, turn)));
    const byField = new Map<Field | undefined, Values>(fields.map((field, at) => [field, frames[at]]));
    const valuesOf = (field?: Field) => byField.get(field) ?? [];
    const province = valuesOf(fieldCalled(this, "square.province"))[square];
    const rows: Record<string, number> = {
      square,
      province,
      civ: valuesOf(fieldCalled(this, "province.civ"))[province],
    };
    const armies = await this.frame(this.armies, placeAt(this.armies.turns, turn));
    return { turn, valuesOf, cellOf: (field) => valuesOf(field)[rows[field.table]], armies };
  }

  async civSeries(field: Field & Track): Promise<Map<number, Point[]>> {
    const frames = await Promise.all(field.frames.map((_, place) => this.frame(field, place)));
    const pointsOf = (id: number) =>
      field.turns.flatMap((turn, at) => {
        // A frame stands until the turn at which the next one was due.
        const until = at + 1 < frames.length ? field.turns[at + 1] - field.every : this.last;
        return (until > turn ? [turn, until] : [turn]).map((x) => ({ x, y: frames[at][id] ?? null }));
      });
    return new Map([...frames[frames.length - 1].keys()].slice(1).map((id) => [id, pointsOf(id)]));
  }

  private frame(track: Track, place: number): Promise<Float32Array> {
    if (this.valuesKept > mostValuesKept) {
      this.unpacked.clear();
      this.valuesKept = 0;
    }
    const text = track.frames[place];
    const frame = this.unpacked.get(text) ?? this.unpackAndCount(text);
    this.unpacked.set(text, frame);
    return frame;
  }

  private async unpackAndCount(text: string): Promise<Float32Array> {
    const values = await unpack(text);
    this.valuesKept += values.length;
    return values;
  }

  /** A row that is younger than its field's frame takes its value from the next frame. */
  private async valuesAt(field: Field & Track, turn: number): Promise<Values> {
    if (turn < field.turns[0]) return [];
    const place = placeAt(field.turns, turn);
    const values = await this.frame(field, place);
    if (field.table === "square" || this.takenAt(field, turn) === turn || place + 1 === field.turns.length)
      return values;
    const next = await this.frame(field, place + 1);
    if (field.part) return field.part === "place" ? values : withYounger(values, next);
    return next.map((later, id) => (Number.isFinite(values[id]) ? values[id] : later));
  }
}
