// Colours the squares by one field, and says what the colours mean.
import {
  categoryColour,
  mix,
  noneColour,
  palette,
  rampColour,
  rampLegend,
  swatch,
  territoryColour,
} from "../common/colours";
import { el, fill } from "../common/dom";
import { spaced } from "../common/numbers";
import type { Colour } from "../common/page";
import { type Overlay, paintRelief, paintRims, paintShallows } from "./ground";
import { type Field, type History, cellText, isQuantity, keyOf } from "./history";
import type { World } from "./world";

const longestLegend = 18;

export interface Shading {
  colourAt(square: number): Colour;
  legend: HTMLElement[];
  paints: Overlay[];
}

interface Scale {
  colourOf(value: number): Colour;
  legend: HTMLElement[];
}

/** Each kind and how often it occurs, the commonest first. */
export function tally(values: number[]): [number, number][] {
  const counts = new Map<number, number>();
  for (const value of values) if (Number.isFinite(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export const kindName = (history: History, field: Field, value: number): string =>
  field.type === "flag" ? (value ? "" : "not ") + spaced(field.name) : cellText(history, field, value);

function kindLegend(values: number[], colourOf: Scale["colourOf"], nameOf: (value: number) => string): HTMLElement[] {
  const kinds = tally(values).map(([kind]) => kind);
  const more = kinds.length > longestLegend ? [el("span.hint", {}, `and ${kinds.length - longestLegend} smaller`)] : [];
  return [...kinds.slice(0, longestLegend).map((kind) => swatch(colourOf(kind), nameOf(kind))), ...more];
}

/** @param isFaded So that agents in the same colours show against it. */
export function byKind(history: History, field: Field, values: number[], isFaded = false): Scale {
  const offset = field.type === "enum" ? 0 : 1;
  const isTerrain = keyOf(field) === "square.terrain";
  const colourOf = (value: number) => {
    if (isTerrain) return palette.terrain[value];
    const colour = value < offset ? noneColour : categoryColour(value - offset);
    return isFaded ? mix(colour, palette.blank, 0.7) : colour;
  };
  return { colourOf, legend: kindLegend(values, colourOf, (value) => kindName(history, field, value)) };
}

export function byQuantity(field: Field, values: number[]): Scale {
  const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
  if (sorted.length === 0)
    return { colourOf: () => palette.blank, legend: [el("span.hint", {}, "Nothing to show in this turn")] };
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  // A few cities would otherwise leave all the countryside one colour.
  const skewed = sorted[sorted.length >> 1] - low < (high - low) / 6;
  const colourOf = (value: number) => rampColour(((value - low) / (high - low)) ** (skewed ? 0.5 : 1));
  const scale = [field.unit, skewed && "square-root scale"].filter(Boolean).join(", ");
  return { colourOf, legend: [rampLegend(low, high), el("span.hint", {}, scale)] };
}

/** By square; NaN where there is nothing to show. */
function laidOver(history: History, world: World, field: Field): number[] {
  const cells = world.reading.valuesOf(field);
  const isBlank = (square: number) =>
    world.hasSea && world.terrain[square] === 0 && cells[square] === field.initial && field.name !== "terrain";
  const rows = field.table === "civ" ? world.civ : world.province;
  const valueAt = (square: number) =>
    field.table !== "square" ? cells[rows[square]] : isBlank(square) ? NaN : cells[square];
  const values = Array.from(world.terrain, (_, square) => valueAt(square) ?? NaN);
  return isQuantity(field)
    ? values
    : values.map((value) => (["none", "no"].includes(cellText(history, field, value)) ? NaN : value));
}

function territories(world: World): Shading {
  return {
    colourAt: (square) => territoryColour(world.hasSea ? world.terrain[square] : -1, world.civ[square] - 1),
    legend: kindLegend(world.civ.filter(Boolean), (id) => categoryColour(id - 1), world.civName),
    paints: [paintShallows, paintRims, paintRelief],
  };
}

/** @param field None for the civs over the terrain. */
export function shading(history: History, world: World, field: Field | undefined, underAgents: boolean): Shading {
  if (!field) return territories(world);
  const values = laidOver(history, world, field);
  const { colourOf, legend } = isQuantity(field)
    ? byQuantity(field, values)
    : byKind(history, field, values, underAgents);
  const taken = history.takenAt(field, world.turn);
  const age = taken < world.turn && `Thinned in time: as of turn ${taken}.`;
  const coversSea = values.some((value, square) => world.terrain[square] === 0 && Number.isFinite(value));
  const bare = (square: number) => (world.hasSea && world.terrain[square] === 0 ? palette.terrain[0] : palette.blank);
  return {
    colourAt: (square) => (Number.isFinite(values[square]) ? colourOf(values[square]) : bare(square)),
    legend: [...legend, el("span.hint", {}, [field.doc && `${field.doc}.`, age].filter(Boolean).join(" "))],
    paints: keyOf(field) === "square.terrain" ? [paintShallows, paintRelief] : coversSea ? [] : [paintShallows],
  };
}

const usualLayers: Record<string, string> = {
  "square.terrain": "Terrain",
  "square.pop": "Population",
  "province.culture": "Culture",
  "province.religion": "Religion",
  "province.unrest": "Unrest",
};

/** Each option's value is the key of its field. */
export function offerLayers(select: HTMLSelectElement, fields: Field[]): void {
  const chosen = select.value;
  const option = (field: Field) =>
    el("option", { value: keyOf(field) }, usualLayers[keyOf(field)] ?? spaced(field.name));
  const first = Object.keys(usualLayers).flatMap((key) => fields.filter((field) => keyOf(field) === key));
  const groups = Object.entries({ square: "Squares", province: "Provinces", civ: "Civs" }).map(([name, label]) => {
    const own = fields.filter((field) => field.table === name && !first.includes(field));
    return el("optgroup", { label }, own.sort((a, b) => a.name.localeCompare(b.name)).map(option));
  });
  const bare = el("option", { value: "" }, fields.some((field) => field.table === "civ") ? "Civs" : "None");
  fill(
    select,
    bare,
    first.map(option),
    groups.filter((group) => group.children.length > 0),
  );
  if (fields.some((field) => keyOf(field) === chosen)) select.value = chosen;
}

/**
 * The civs, unless that would be a map of one colour; then the last of the game's own fields.
 * Agents show badly on a scale, so under them it is the first flag or enum.
 */
export function firstLayer({ fields }: History, { civ, terrain }: World): string {
  const isBlank = civ.every((id, square) => id === 0 && terrain[square] === terrain[0]);
  const namesAgents = ({ target }: Field) => fields.some((field) => field.part && field.table === target);
  const own = fields.filter(
    (field) => field.table === "square" && !["terrain", "province"].includes(field.name) && !namesAgents(field),
  );
  const kinds = fields.some(({ part }) => part) ? own.filter(({ type }) => type === "flag" || type === "enum") : [];
  const first = kinds.at(0) ?? own.at(-1);
  return isBlank && first ? keyOf(first) : "";
}
