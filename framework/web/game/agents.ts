// Agents: the rows of anyone's table that stand on a square, coloured by a field that the reader chooses.
import { categoryColour, css, noneColour, swatch } from "../common/colours";
import { el, fill, hint } from "../common/dom";
import { spaced, within } from "../common/numbers";
import type { Colour } from "../common/page";
import { numberCell, table } from "../common/tables";
import { type Overlay, stroke } from "./ground";
import { type Field, type History, byId, fieldCalled, isQuantity, keyOf } from "./history";
import { byKind, byQuantity, kindName, tally } from "./layers";
import { middleOf, polyline } from "./tiles";
import type { World } from "./world";

const mostAbreast = 4;
const mostKindsCounted = 8;
const longestBlock = 64;
const signs = ["●", "◆", "■"];

/** One table's agents, as the reader wants them. */
interface Crowd {
  /** The table's place among those of agents, which gives its sign. */
  order: number;
  place: Field;
  by?: Field;
  /** Whether they are drawn as blocks. */
  isBlocks: boolean;
}

interface Marker {
  sign: number;
  colour: Colour;
}

/** Its bounds in squares as shown. */
interface Block {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** A menu for each table of agents. */
export class AgentChoices {
  readonly element = el("span.agents");
  private menus: { crowd: Crowd; fields: Field[]; select: HTMLSelectElement }[] = [];

  constructor(private readonly changed: () => unknown) {}

  offer({ fields: all, shape }: History): void {
    const before = new Map(this.menus.map(({ crowd, select }) => [crowd.place.table, select.value]));
    this.menus = all
      .filter((field) => field.part === "place")
      .map((place, order) => {
        const fields = all.filter((field) => field.table === place.table && field !== place);
        const options = [
          ["hidden", place.army ? "as armies" : "hidden"],
          ["plain", "one colour"],
          ...fields.map(optionFor),
        ];
        const select = el(
          "select",
          { "data-agents": place.table, change: this.changed },
          options.map(([value, text]) => el("option", { value }, text)),
        );
        const kept = options.find(([value]) => value === before.get(place.table));
        select.value = kept?.[0] ?? usualChoice(place, fields);
        return { crowd: { order, place, isBlocks: Boolean(place.sized) && !shape.hex }, fields, select };
      });
    fill(
      this.element,
      this.menus.map(({ crowd, select }) => el("label", {}, titleOf(crowd), select)),
    );
  }

  get crowds(): Crowd[] {
    return this.menus.flatMap(({ crowd, fields, select }) =>
      select.value === "hidden" ? [] : { ...crowd, by: fields.find((field) => keyOf(field) === select.value) },
    );
  }
}

const optionFor = (field: Field) => [keyOf(field), `by ${spaced(field.name)}`];
const titleOf = ({ order, place, isBlocks }: Crowd) =>
  `${isBlocks ? "■" : signs[order % signs.length]} ${spaced(place.table)}`;

/** Armies have marks of their own. */
function usualChoice(place: Field, fields: Field[]): string {
  const usual = fields.find((field) => field.part === "colour");
  return place.army ? "hidden" : usual ? keyOf(usual) : "plain";
}

/** The square as shown on which each agent of a table stands, by its id. */
function squaresOf({ shape }: History, world: World, place: Field): Map<number, number> {
  const squares = new Map<number, number>();
  for (const [id, square] of byId(world.reading.valuesOf(place))) {
    const [x, y] = [(square - 1) % shape.width, Math.floor((square - 1) / shape.width)];
    if (square > 0) squares.set(id, Math.floor(y / shape.stride) * world.across + Math.floor(x / shape.stride));
  }
  return squares;
}

export const sizeOf = (history: History, place: Field): Field | undefined =>
  place.sized && !history.shape.hex ? fieldCalled(history, `${place.table}.size`) : undefined;

/** What each agent of a table covers, by its id. A block ends at the edge of the map. */
function blocksOf(history: History, world: World, place: Field): [number, Block][] {
  const sizes = byId(world.reading.valuesOf(sizeOf(history, place)));
  return [...squaresOf(history, world, place)].map(([id, square]) => {
    const [x, y] = [square % world.across, Math.floor(square / world.across)];
    const side = Math.ceil(within(Math.floor(sizes.get(id) || 1), 1, longestBlock) / world.stride);
    return [id, { x, y, across: Math.min(side, world.across - x), down: Math.min(side, world.down - y) }];
  });
}

/** The ids of a table's agents that are on a square as shown. */
export function idsOn(history: History, world: World, place: Field, square: number): number[] {
  const [column, row] = [square % world.across, Math.floor(square / world.across)];
  const covers = ({ x, y, across, down }: Block) => column >= x && column < x + across && row >= y && row < y + down;
  return blocksOf(history, world, place).flatMap(([id, block]) => (covers(block) ? id : []));
}

/** How many there are of each kind. */
function censusOf(history: History, by: Field, values: number[], colourOf: (value: number) => Colour): HTMLElement {
  const counts = tally(values);
  const rows = counts
    .slice(0, mostKindsCounted)
    .map(([kind, count]) => [
      swatch(colourOf(kind), kindName(history, by, kind)),
      numberCell(count.toLocaleString("en")),
    ]);
  const more = counts.length > rows.length && hint(`and ${counts.length - rows.length} rarer`);
  return el(
    "div.standings",
    { "data-agents": by.table },
    table([spaced(`${by.table} ${by.name}`), "count"], rows),
    more,
  );
}

function colouring(history: History, world: World, { order, by }: Crowd, ids: number[]) {
  if (!by) return { colours: ids.map(() => categoryColour(order)), legend: [swatch(categoryColour(order), "all")] };
  const cells = byId(world.reading.valuesOf(by));
  const values = ids.map((id) => cells.get(id) ?? NaN);
  const { colourOf, legend } = isQuantity(by) ? byQuantity(by, values) : byKind(history, by, values);
  const census = isQuantity(by) || ids.length === 0 ? undefined : censusOf(history, by, values, colourOf);
  return { colours: values.map((value) => (Number.isFinite(value) ? colourOf(value) : noneColour)), legend, census };
}

function pathFor(paths: Map<string, Path2D>, colour: Colour): Path2D {
  const key = css(colour);
  const path = paths.get(key) ?? new Path2D();
  paths.set(key, path);
  return path;
}

function addSign(path: Path2D, sign: number, x: number, y: number, radius: number): void {
  if (sign === 0) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  } else if (sign === 1) {
    const reach = 1.2 * radius;
    polyline(path, x, y, [0, -reach], [reach, 0], [0, reach], [-reach, 0]);
    path.closePath();
  } else {
    path.rect(x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius, 1.7 * radius);
  }
}

/** A path for each colour. Those that share a square stand in rows on it; of a crowd, an even sample does. */
function traceMarkers(world: World, bySquare: Map<number, Marker[]>, isTiny: boolean): Map<string, Path2D> {
  const paths = new Map<string, Path2D>();
  for (const [square, markers] of bySquare) {
    const [x, y] = middleOf(world, square % world.across, Math.floor(square / world.across));
    const drawn = Math.min(markers.length, isTiny ? 1 : mostAbreast ** 2);
    const abreast = Math.ceil(Math.sqrt(drawn));
    const [deep, gap] = [Math.ceil(drawn / abreast), (isTiny ? 1.2 : world.hex ? 0.76 : 0.84) / abreast];
    for (let at = 0; at < drawn; at++) {
      const { sign, colour } = markers[Math.floor((at * markers.length) / drawn)];
      const [right, down] = [(at % abreast) - (abreast - 1) / 2, Math.floor(at / abreast) - (deep - 1) / 2];
      addSign(pathFor(paths, colour), isTiny ? 2 : sign, x + gap * right, y + gap * down, 0.45 * gap);
    }
  }
  return paths;
}

function markersOverlay(bySquare: Map<number, Marker[]>): Overlay {
  const traced = new Map<boolean, Map<string, Path2D>>();
  return (pen, world, pixel) => {
    const isTiny = pixel > 0.2;
    const paths = traced.get(isTiny) ?? traceMarkers(world, bySquare, isTiny);
    traced.set(isTiny, paths);
    for (const [colour, path] of paths) {
      if (pixel < 0.125) stroke(pen, path, "#fff", 1.6 * pixel);
      pen.fillStyle = colour;
      pen.fill(path);
    }
  };
}

/** A margin keeps neighbours apart, and lets the ground show. */
function blocksOverlay(blocks: [number, Block][], colours: Colour[]): Overlay {
  const paths = new Map<string, Path2D>();
  blocks.forEach(([, { x, y, across, down }], at) =>
    pathFor(paths, colours[at]).rect(x + 0.125, y + 0.125, across - 0.25, down - 0.25),
  );
  return (pen) => {
    for (const [colour, path] of paths) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
  };
}

function legendOf(history: History, turn: number, crowd: Crowd, count: number, keys: HTMLElement[]): HTMLElement {
  const taken = Math.min(...[crowd.place, crowd.by ?? crowd.place].map((field) => history.takenAt(field, turn)));
  const age = taken < turn && el("span.hint", {}, `Thinned in time: as of turn ${taken}.`);
  const title = el("b", {}, `${titleOf(crowd)}, ${count.toLocaleString("en")}`);
  return el("div.legend", { "data-agents": crowd.place.table }, title, count > 0 && keys, age);
}

export interface AgentsShown {
  paints: Overlay[];
  legend: HTMLElement[];
  census: HTMLElement[];
}

export function agentsShown(history: History, world: World, crowds: Crowd[]): AgentsShown {
  const bySquare = new Map<number, Marker[]>();
  const shown: AgentsShown = { paints: [], legend: [], census: [] };
  for (const crowd of crowds) {
    const squares = squaresOf(history, world, crowd.place);
    const { colours, legend, census } = colouring(history, world, crowd, [...squares.keys()]);
    shown.legend.push(legendOf(history, world.turn, crowd, squares.size, legend));
    if (census) shown.census.push(census);
    if (crowd.isBlocks) {
      shown.paints.push(blocksOverlay(blocksOf(history, world, crowd.place), colours));
      continue;
    }
    [...squares.values()].forEach((square, at) => {
      const markers = bySquare.get(square) ?? [];
      markers.push({ sign: crowd.order % signs.length, colour: colours[at] });
      bySquare.set(square, markers);
    });
  }
  shown.paints.push(markersOverlay(bySquare));
  return shown;
}
