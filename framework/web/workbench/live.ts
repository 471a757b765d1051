// The history of a game that is being played, fetched as it grows.
import type { Point } from "../common/charts";
import {
  type Field,
  type GameEvent,
  type History,
  type Metrics,
  type Reading,
  keyOf,
  readEvent,
  unpack,
} from "../game/history";
import type { Ghost } from "../game/trends";
import { link } from "./link";
import type { BranchState, Requests, Setup, TurnRecord } from "./protocol";

/** A copy of the server's records, which fetches only those that it lacks. */
class Records {
  turns: TurnRecord[] = [];
  readonly names = new Map<number, string>();

  constructor(readonly asked: Omit<Requests["records"][0], "after">) {}

  get serial(): number {
    return this.turns.at(-1)?.serial ?? 0;
  }

  async fetch(): Promise<void> {
    for (let more = true; more;) {
      const reply = await link.ask("records", { ...this.asked, after: this.serial });
      const kept = this.turns.findLastIndex(({ serial }) => serial === reply.kept) + 1;
      // An undo may bring back a history that this copy has dropped.
      const fits = reply.kept === 0 || kept > 0;
      this.turns = fits ? this.turns.slice(0, kept).concat(reply.turns) : [];
      for (const [id, name] of reply.names) this.names.set(id, name);
      more = reply.more || !fits;
    }
  }

  metrics(described: { name: string; doc: string }[]): Metrics {
    const series = described.map((metric, at) => ({
      ...metric,
      values: this.turns.map(({ metrics }) => metrics?.[at] ?? null),
    }));
    return { turns: this.turns.map(({ turn }) => turn), series };
  }
}

export class LiveHistory implements History {
  first = 0;
  last = 0;
  events: GameEvent[] = [];
  metrics: Metrics = { turns: [], series: [] };
  ghost?: Ghost;
  /** Changes whenever anything in it may have. */
  version = "";
  private setupStamp = "";
  private ghostSerial = 0;
  private readonly records: Records;
  private readonly ghostRecords: Records;
  private civRecords?: Records;
  private readonly eventsOf = new WeakMap<TurnRecord, GameEvent[]>();
  private readonly names = new Map<string, string>();
  private unpacked = new Map<string, Promise<Float32Array>>();

  private constructor(
    readonly branch: number,
    public setup: Setup,
  ) {
    this.records = new Records({ branch });
    this.ghostRecords = new Records({ branch, ghost: true });
  }

  static async of(state: BranchState): Promise<LiveHistory> {
    const history = new LiveHistory(state.id, await link.ask("setup", { branch: state.id }));
    history.setupStamp = state.setup;
    return history;
  }

  get shape(): Setup {
    return this.setup;
  }

  get fields(): Field[] {
    return this.setup.fields;
  }

  async catchUp(state: BranchState): Promise<void> {
    if (state.setup !== this.setupStamp) await this.fetchSetup();
    this.setupStamp = state.setup;
    if (state.serial !== this.records.serial) await this.records.fetch();
    if (state.ghost && state.ghost.serial !== this.ghostSerial) await this.ghostRecords.fetch();
    this.ghostSerial = state.ghost?.serial ?? 0;
    const version = [this.branch, this.setupStamp, this.records.serial, this.ghostSerial].join();
    if (version === this.version) return;
    const { turns } = this.records;
    Object.assign(this, { version, first: turns[0].turn, last: turns[turns.length - 1].turn });
    this.metrics = this.records.metrics(this.setup.metrics);
    this.events = turns.flatMap((record) => this.eventsIn(record));
    const described = state.ghost?.metrics.map((name) => ({ name, doc: "" })) ?? [];
    this.ghost = state.ghost ? { label: state.ghost.label, metrics: this.ghostRecords.metrics(described) } : undefined;
  }

  /** The last turn stands for the present, which in play has moved on. */
  async read(turn: number, fields: Field[], square: number, layers: Field[]): Promise<Reading> {
    const inspected = fields.filter((field) => field.named && square >= 0).map((field) => field.table);
    const reply = await link.ask("frame", {
      ...this.at(turn),
      field: fields.map(keyOf),
      names: [...new Set(["civ", ...inspected, ...layers.map((layer) => layer.target || "civ")])],
      square,
    });
    for (const [table, id, name] of reply.names) this.names.set(`${table} ${id}`, name);
    // Most fields are the same as in the last frame.
    const texts = [reply.armies, ...Object.values(reply.values)];
    const unpacked = (this.unpacked = new Map(texts.map((text) => [text, this.unpacked.get(text) ?? unpack(text)])));
    const [armies, ...frames] = await Promise.all(texts.map((text) => unpacked.get(text) ?? []));
    const values = new Map(Object.keys(reply.values).map((key, at) => [key, frames[at]]));
    return {
      turn: reply.turn,
      armies,
      valuesOf: (field) => (field && values.get(keyOf(field))) ?? [],
      cellOf: (field) => reply.cells[keyOf(field)] ?? field.initial,
    };
  }

  async civSeries(field: Field): Promise<Map<number, Point[]>> {
    if (this.civRecords?.asked.civ_field !== field.name)
      this.civRecords = new Records({ branch: this.branch, civ_field: field.name });
    const records = this.civRecords;
    await records.fetch();
    for (const [id, name] of records.names) this.names.set(`civ ${id}`, name);
    const series = new Map<number, Point[]>();
    for (const { turn, civs = [] } of records.turns)
      for (let at = 0; at < civs.length; at += 2) {
        if (!series.has(civs[at])) series.set(civs[at], []);
        series.get(civs[at])?.push({ x: turn, y: civs[at + 1] });
      }
    return series;
  }

  takenAt(_: Field, turn: number): number {
    return turn;
  }

  nameOf(table: string, id: number): string | undefined {
    return this.names.get(`${table} ${id}`);
  }

  private at(turn: number) {
    return { branch: this.branch, turn: turn < this.last ? turn : undefined };
  }

  /** Fields that are the same stay the same list, so that an open menu of layers is left alone. */
  private async fetchSetup(): Promise<void> {
    const setup = await link.ask("setup", { branch: this.branch });
    if (JSON.stringify(setup.fields) === JSON.stringify(this.fields)) setup.fields = this.fields;
    this.setup = setup;
  }

  private eventsIn(record: TurnRecord): GameEvent[] {
    const events = this.eventsOf.get(record) ?? (record.events ?? []).map(readEvent);
    this.eventsOf.set(record, events);
    return events;
  }
}
