// The palette comes with the data, so that the page and the PNG maps agree.
import { data, el, figure } from "./dom.js";

/** @typedef {number[]} Colour */

export const palette = data.palette;

/** In the order of clash::Terrain. */
export const terrainNames = "ocean grassland plains desert tundra arctic forest jungle swamp hills mountains".split(
  " ",
);

/** @param {Colour} colour */
export const css = (colour, alpha = 1) => `rgb(${colour.map(Math.round).join(" ")} / ${alpha})`;

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
export const mix = (from, to, share) => from.map((part, at) => part + share * (to[at] - part));

/** @type {(place: number) => Colour} */
export const categoryColour = (place) => palette.categories[place % palette.categories.length];

/** @param {number} share From 0 to 1. */
export function rampColour(share) {
  const place = Math.min(1, Math.max(0, share || 0)) * (palette.ramp.length - 1);
  const below = Math.min(Math.floor(place), palette.ramp.length - 2);
  return mix(palette.ramp[below], palette.ramp[below + 1], place - below);
}

/** @type {(terrain: number, civ: number) => Colour} Land as its owner holds it; `civ` is a place, or -1. */
export function territoryColour(terrain, civ) {
  const ground = palette.terrain[terrain] ?? palette.blank;
  const pale = terrain === 0 ? ground : mix(ground, palette.blank, 0.4);
  return civ >= 0 ? mix(pale, categoryColour(civ), 0.6) : pale;
}

/** @type {(colour: Colour, label: string) => HTMLElement} */
export const swatch = (colour, label) => el("span", {}, el("i.swatch", { style: `background:${css(colour)}` }), label);

/** @type {(low: number, high: number) => any[]} */
export function rampLegend(low, high) {
  const gradient = `background:linear-gradient(90deg,${palette.ramp.map((stop) => css(stop)).join()})`;
  return [el("span", {}, figure(low, 3), el("i.ramp", { style: gradient }), figure(high, 3))];
}

/**
 * One pixel for each square.
 * @param {number} width
 * @param {number} height
 * @param {(square: number) => Colour} colourAt
 * @returns {HTMLCanvasElement}
 */
export function pixels(width, height, colourAt) {
  const canvas = el("canvas", { width, height });
  const image = new ImageData(width, height);
  for (let square = 0; square < width * height; square++) {
    image.data.set(colourAt(square), 4 * square);
    image.data[4 * square + 3] = 255;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
