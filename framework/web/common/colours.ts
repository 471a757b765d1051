import { el } from "./dom";
import { figure, within } from "./numbers";
import { type Colour, page } from "./page";

export const palette = page.palette;
export const ink: Colour = [27, 36, 48];
/** Of an agent whose field is false, or names nothing. */
export const noneColour: Colour = [138, 146, 156];
export const grey: Colour = [86, 98, 115];

/** In the order of clash::Terrain. */
export const terrainNames = "ocean grassland plains desert tundra arctic forest jungle swamp hills mountains".split(
  " ",
);

export const css = (colour: Colour, alpha = 1): string => `rgb(${colour.map(Math.round).join(" ")} / ${alpha})`;

export const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((part, at) => part + share * (to[at] - part));

export const categoryColour = (place: number): Colour => palette.categories[place % palette.categories.length];

/** @param share From 0 to 1. */
export function rampColour(share: number): Colour {
  const place = within(share || 0, 0, 1) * (palette.ramp.length - 1);
  const below = Math.min(Math.floor(place), palette.ramp.length - 2);
  return mix(palette.ramp[below], palette.ramp[below + 1], place - below);
}

/** Land as its owner holds it; `civ` is a place, or -1. */
export function territoryColour(terrain: number, civ: number): Colour {
  const ground = palette.terrain[terrain] ?? palette.blank;
  const pale = terrain === 0 ? ground : mix(ground, palette.blank, 0.4);
  return civ >= 0 ? mix(pale, categoryColour(civ), 0.6) : pale;
}

export const swatch = (colour: Colour, label: string): HTMLElement =>
  el("span", {}, el("i.swatch", { style: `background:${css(colour)}` }), label);

export function rampLegend(low: number, high: number): HTMLElement {
  const gradient = `background:linear-gradient(90deg,${palette.ramp.map((stop) => css(stop)).join()})`;
  return el("span", {}, figure(low, 3), el("i.ramp", { style: gradient }), figure(high, 3));
}

/** One pixel for each square. */
export function pixels(width: number, height: number, colourAt: (square: number) => Colour): HTMLCanvasElement {
  const canvas = el("canvas", { width, height });
  const image = new ImageData(width, height);
  for (let square = 0; square < width * height; square++) {
    image.data.set(colourAt(square), 4 * square);
    image.data[4 * square + 3] = 255;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
