// What the page and framework/serve say to each other.
import type { Maybe } from "../common/numbers";
import type { EventRow, Field, MapShape } from "../game/history";

export interface BranchState {
  id: number;
  name: string;
  title: string;
  seed: number;
  /** "" while it plays. */
  hash: string;
  first: number;
  turn: number;
  /** The scenario's length. */
  turns: number;
  stopped: boolean;
  playing: boolean;
  replaying_to: number | null;
  /** Of its last record. */
  serial: number;
  /** Changes when its Setup may have. */
  setup: string;
  ghost: { label: string; metrics: string[]; serial: number } | null;
  change: { label: string; turn: number; can_compare: boolean; can_explain: boolean } | null;
  undo: string;
  trouble: string;
}

export interface State {
  branches: BranchState[];
  from_start: boolean;
  /** Changes with the console's transcript. */
  said: number;
}

export interface Finding {
  id: number;
  title: string;
  command: string;
  state: "waiting" | "running" | "done" | "failed" | "cancelled";
  /** From 0 to 1, or -1 if it is not known. */
  progress: number;
  output: string;
  has_report: boolean;
}

/** What the server says unasked. */
export interface News {
  state: State;
  finding: Finding;
  busy: { who: string; seconds: number } | null;
  incident: string;
}

export interface Param {
  name: string;
  doc: string;
  group: string;
  control: "number" | "flag" | "choice" | "text";
  whole: boolean;
  value: string;
  initial: string | null;
  min: Maybe;
  max: Maybe;
  range: string;
  choices: string[];
  /** For single civs. */
  exceptions: string[];
}

export interface Slot {
  name: string;
  model: string;
  summary: string;
  written_for: string;
  params: Param[];
}

export interface Lever {
  name: string;
  doc: string;
  min: number;
  max: number;
}

export interface OrderKind {
  kind: string;
  doc: string;
  arguments: { name: string; doc: string; target: string }[];
}

export interface Setup extends MapShape {
  has_map: boolean;
  fields: Field[];
  tables: { name: string; doc: string; standard: boolean }[];
  metrics: { name: string; doc: string }[];
  slots: Slot[];
  levers: Lever[];
  orders: OrderKind[];
  score: string;
}

export interface Offers {
  folder: string;
  stacks: [name: string, title: string][];
  bundled: string[];
  scenarios: string[];
  saves: string[];
  scripts: string[];
  models: { id: string; slot: string; summary: string }[];
}

export interface TurnRecord {
  serial: number;
  turn: number;
  metrics?: Maybe[];
  events?: EventRow[];
  /** An id, its value, the next id... */
  civs?: number[];
}

export interface Seat {
  id: number;
  name: string;
  /** As a command names it. */
  word: string;
  alive: boolean;
  score: Maybe;
  player: string;
  levers: Record<string, number | undefined>;
}

export interface TablePage {
  turn: number;
  count: number;
  first: number;
  page: number;
  fields: { name: string; doc: string }[];
  rows: { key: string; name: string; cells: string[] }[];
}

/** Each a value and its label. */
export type Choices = string[][];

/** A game, at a turn or else at its present. */
export interface Where {
  branch: number;
  turn?: number;
}

export interface Place {
  table: string;
  row: string;
  field: string;
}

type Call<Asked, Answer = object> = [asked: Asked, answer: Answer];
/** A change in the past answers with the branch that it has started. */
type Change<Asked> = Call<Where & Asked, { branch: number }>;
type Question =
  | ({ what: "why" } & (Place | { event: string; civ: string }))
  | { what: "compare"; seeds: number }
  | { what: "explain"; metric: string }
  | { what: "report" };

export interface Requests {
  offers: Call<object, Offers>;
  setup: Call<Where, Setup>;
  frame: Call<
    Where & { field: string[]; names: string[]; square: number },
    {
      turn: number;
      values: Record<string, string>;
      armies: string;
      names: [string, number, string][];
      cells: Record<string, number>;
    }
  >;
  table: Call<Where & { table: string; first: number }, TablePage>;
  cell: Call<
    Where & Place,
    { value: string; doc: string; unit: string; range: string; choices: Choices; refusal: string }
  >;
  seats: Call<Where, { turn: number; seats: Seat[]; choices: Record<string, Choices | undefined> }>;
  records: Call<
    Where & { after: number; ghost?: true; civ_field?: string },
    { kept: number; turns: TurnRecord[]; names: [number, string][]; more: boolean }
  >;
  transcript: Call<object, { asked: string; text: string; failed: boolean }[]>;

  open: Call<{ source: string }, { branch: number }>;
  close: Call<Where, { said: string }>;
  split: Change<object>;
  play: Call<Where & ({ speed: number } | { turns: number })>;
  pause: Call<Where>;
  undo: Call<Where>;
  mode: Call<{ from_start: boolean }>;
  dial: Change<{ key: string; value: string; from_start: boolean }>;
  edit: Change<Place & { value: string }>;
  lever: Change<{ civ: number; name: string; value: string }>;
  order: Change<{ civ: number; kind: string; [argument: `with.${string}`]: string }>;
  console: Change<{ line: string }>;
  ask: Call<Where & Question>;
  download: Call<Where & { what: "save" | "scenario" }, { path: string; command: string; hash: string }>;
  cancel: Call<{ finding: number }>;
  stop: Call<object>;
}
