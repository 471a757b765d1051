// Agents: the rows of anyone's table that stand on a square, coloured by a field that the reader chooses.
import { categoryColour, css, noneColour, swatch } from "../common/colours";
import { el, fill } from "../common/dom";
import { spaced } from "../common/numbers";
import type { Colour } from "../common/page";
import { type Overlay, stroke } from "./ground";
import { type Field, type History, byId, isQuantity, keyOf } from "./history";
import { byKind, byQuantity } from "./layers";
import { middleOf, polyline } from "./tiles";
import type { World } from "./world";

const mostAbreast = 4;
const signs = ["●", "◆", "■"];

/** One table's agents, as the reader wants them. */
interface Crowd {
  /** The table's place among those of agents, which gives its sign. */
  order: number;
  place: Field;
  by?: Field;
}

interface Marker {
  sign: number;
  colour: Colour;
}

/** A menu for each table of agents. */
export class AgentChoices {
  readonly element = el("span.agents");
  private menus: { place: Field; fields: Field[]; select: HTMLSelectElement }[] = [];

  constructor(private readonly changed: () => unknown) {}

  offer(all: Field[]): void {
    const before = new Map(this.menus.map(({ place, select }) => [place.table, select.value]));
    this.menus = all
      .filter((field) => field.part === "place")
      .map((place) => {
        const fields = all.filter((field) => field.table === place.table && field !== place);
        const options = [["hidden", place.army ? "as armies" : "hidden"], ["plain", "one colour"], ...fields.map(optionFor)];
        const select = el(
          "select",
          { "data-agents": place.table, change: this.changed },
          options.map(([value, text]) => el("option", { value }, text)),
        );
        const kept = options.find(([value]) => value === before.get(place.table));
        select.value = kept?.[0] ?? usualChoice(place, fields);
        return { place, fields, select };
      });
    fill(
      this.element,
      this.menus.map(({ place, select }, order) => el("label", {}, titleOf({ order, place }), select)),
    );
  }

  get crowds(): Crowd[] {
    return this.menus.flatMap(({ place, fields, select }, order) =>
      select.value === "hidden" ? [] : { order, place, by: fields.find((field) => keyOf(field) === select.value) },
    );
  }
}

const optionFor = (field: Field) => [keyOf(field), `by ${spaced(field.name)}`];
const titleOf = ({ order, place }: Crowd) => `${signs[order % signs.length]} ${spaced(place.table)}`;

/** Armies have marks of their own. */
function usualChoice(place: Field, fields: Field[]): string {
  const usual = fields.find((field) => field.part === "colour");
  return place.army ? "hidden" : usual ? keyOf(usual) : "plain";
}

/** The square as shown on which each agent of a table stands, by its id. */
export function squaresOf({ shape }: History, world: World, place: Field): Map<number, number> {
  const squares = new Map<number, number>();
  for (const [id, square] of byId(world.reading.valuesOf(place))) {
    const [x, y] = [(square - 1) % shape.width, Math.floor((square - 1) / shape.width)];
    if (square > 0) squares.set(id, Math.floor(y / shape.stride) * world.across + Math.floor(x / shape.stride));
  }
  return squares;
}

function colouring(history: History, world: World, { order, by }: Crowd, ids: number[]) {
  if (!by) return { colours: ids.map(() => categoryColour(order)), legend: [swatch(categoryColour(order), "all")] };
  const cells = byId(world.reading.valuesOf(by));
  const values = ids.map((id) => cells.get(id) ?? NaN);
  const { colourOf, legend } = isQuantity(by) ? byQuantity(by, values) : byKind(history, by, values);
  return { colours: values.map((value) => (Number.isFinite(value) ? colourOf(value) : noneColour)), legend };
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
      const key = css(colour);
      const path = paths.get(key) ?? new Path2D();
      paths.set(key, path);
      const [right, down] = [(at % abreast) - (abreast - 1) / 2, Math.floor(at / abreast) - (deep - 1) / 2];
      addSign(path, isTiny ? 2 : sign, x + gap * right, y + gap * down, 0.45 * gap);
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

export function agentsShown(history: History, world: World, crowds: Crowd[]): { paint: Overlay; legend: HTMLElement[] } {
  const bySquare = new Map<number, Marker[]>();
  const legend = crowds.map((crowd) => {
    const squares = squaresOf(history, world, crowd.place);
    const { colours, legend } = colouring(history, world, crowd, [...squares.keys()]);
    [...squares.values()].forEach((square, at) => {
      const markers = bySquare.get(square) ?? [];
      markers.push({ sign: crowd.order % signs.length, colour: colours[at] });
      bySquare.set(square, markers);
    });
    const taken = Math.min(...[crowd.place, crowd.by ?? crowd.place].map((field) => history.takenAt(field, world.turn)));
    const age = taken < world.turn && el("span.hint", {}, `Thinned in time: as of turn ${taken}.`);
    const title = el("b", {}, `${titleOf(crowd)}, ${squares.size.toLocaleString("en")}`);
    return el("div.legend", { "data-agents": crowd.place.table }, title, squares.size > 0 && legend, age);
  });
  return { paint: markersOverlay(bySquare), legend };
}
