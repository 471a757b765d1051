// Colours the squares by one field, and says what the colours mean.
import { data, el, spaced } from "./dom.js";
import { categoryColour, palette, rampColour, rampLegend, swatch, territoryColour } from "./colours.js";
import { cellText, fieldCalled, rowName, takenAt, valuesAt } from "./history.js";
import { paintRelief, paintRims, paintShallows } from "./ground.js";

const longestLegend = 18;

/** @typedef {{colourAt: (square: number) => number[], legend: any[], paints?: any[]}} Shading */

/** @type {(values: number[], colourOf: (value: number) => number[], nameOf: (value: number) => string) => any[]} */
function kindLegend(values, colourOf, nameOf) {
  const areas = new Map();
  for (const value of values) if (Number.isFinite(value)) areas.set(value, (areas.get(value) ?? 0) + 1);
  const kinds = [...areas.keys()].sort((a, b) => areas.get(b) - areas.get(a));
  const more = kinds.length > longestLegend ? [el("span.hint", {}, `and ${kinds.length - longestLegend} smaller`)] : [];
  return [...kinds.slice(0, longestLegend).map((kind) => swatch(colourOf(kind), nameOf(kind))), ...more];
}

/** @returns {Shading} */
function byKind(field, values) {
  const offset = field.type === "enum" ? 0 : 1;
  const isTerrain = field === fieldCalled("square", "terrain");
  const colourOf = (value) => (isTerrain ? palette.terrain[value] : categoryColour(value - offset));
  const shown = values.map((value) => (["none", "no"].includes(cellText(field, value)) ? NaN : value));
  const legend = kindLegend(shown, colourOf, (value) =>
    field.type === "flag" ? spaced(field.name) : cellText(field, value),
  );
  return { colourAt: (square) => (Number.isFinite(shown[square]) ? colourOf(shown[square]) : null), legend };
}

/** @returns {Shading} */
function byQuantity(field, values) {
  const known = values.filter(Number.isFinite).sort((a, b) => a - b);
  if (known.length === 0)
    return { colourAt: () => null, legend: [el("span.hint", {}, "Nothing to show in this turn")] };
  const [low, high] = [known[0], known.at(-1)];
  // A few cities would otherwise leave all the countryside one colour.
  const skewed = known[known.length >> 1] - low < (high - low) / 6;
  const share = (value) => ((value - low) / (high - low)) ** (skewed ? 0.5 : 1);
  const scale = [field.unit, skewed && "square-root scale"].filter(Boolean).join(", ");
  const colourAt = (square) => (Number.isFinite(values[square]) ? rampColour(share(values[square])) : null);
  return { colourAt, legend: [...rampLegend(low, high), el("span.hint", {}, scale)] };
}

/**
 * @param {any} world From worldAt.
 * @param {any} field None for the civs over the terrain.
 * @returns {Promise<Shading>}
 */
export async function shading(world, field) {
  if (!field) {
    const legend = kindLegend(
      world.civ.filter(Boolean),
      (id) => categoryColour(id - 1),
      (id) => rowName("civ", id),
    );
    return {
      colourAt: (square) => territoryColour(world.terrain[square], world.civ[square] - 1),
      legend,
      paints: [paintShallows, paintRims, paintRelief],
    };
  }
  const cells = await valuesAt(field, world.turn);
  const isBlank = (square) =>
    world.terrain[square] === 0 && cells[square] === field.initial && field.name !== "terrain";
  const valueAt = (square) =>
    field.table !== "square" ? cells[world[field.table][square]] : isBlank(square) ? NaN : cells[square];
  const values = Array.from(world.terrain, (_, square) => valueAt(square) ?? NaN);
  const { colourAt, legend } = ["number", "whole"].includes(field.type)
    ? byQuantity(field, values)
    : byKind(field, values);
  const taken = takenAt(field, world.turn);
  const age = taken < world.turn && `Thinned in time: as of turn ${taken}.`;
  const coversSea = values.some((value, square) => world.terrain[square] === 0 && Number.isFinite(value));
  return {
    colourAt: (square) => colourAt(square) ?? (world.terrain[square] === 0 ? palette.terrain[0] : palette.blank),
    legend: [...legend, el("span.hint", {}, [field.doc && `${field.doc}.`, age].filter(Boolean).join(" "))],
    paints:
      field === fieldCalled("square", "terrain") ? [paintShallows, paintRelief] : coversSea ? [] : [paintShallows],
  };
}

/** @param {(field: any) => void} changed */
export function layerChooser(changed) {
  const key = (field) => `${field.table}.${field.name}`;
  const option = (field, label = spaced(field.name)) => el("option", { value: key(field) }, label);
  const usual = {
    "square.terrain": "Terrain",
    "square.pop": "Population",
    "province.culture": "Culture",
    "province.religion": "Religion",
    "province.unrest": "Unrest",
  };
  const first = Object.keys(usual).flatMap((name) => data.fields.filter((field) => key(field) === name));
  const groups = Object.entries({ square: "Squares", province: "Provinces", civ: "Civs" }).map(([name, label]) => {
    const fields = data.fields.filter((field) => field.table === name && !first.includes(field));
    return el(
      "optgroup",
      { label },
      fields.sort((a, b) => a.name.localeCompare(b.name)).map((field) => option(field)),
    );
  });
  const select = el("select", {
    id: "layer",
    change: () => changed(data.fields.find((field) => key(field) === select.value)),
  });
  select.append(
    el("option", { value: "" }, "Civs"),
    ...first.map((field) => option(field, usual[key(field)])),
    ...groups,
  );
  return el("label", {}, "Layer", select);
}
