// Who holds what at the end of one run.
import { captioned } from "../common/charts";
import { categoryColour, pixels, swatch, territoryColour } from "../common/colours";
import { el, hint } from "../common/dom";
import { paintBorders, paintCoast, paintRelief, paintRims, paintShallows } from "../game/ground";
import { paintNames, paintWorld } from "../game/painter";
import type { Land } from "../game/world";

export interface Sketch {
  width: number;
  height: number;
  terrain: number[];
  /** Places in `names`; -1 for none. */
  civ: number[];
  names: string[];
}

export function sketchFigure(label: string, sketch?: Sketch): HTMLElement {
  if (!sketch?.width) return captioned(label, hint("This run is missing."));
  const { width: across, height: down, terrain, civ, names } = sketch;
  const world: Land = { across, down, terrain, civ: civ.map((place) => place + 1), civName: (id) => names[id - 1] };
  const squares = pixels(across, down, (square) => territoryColour(terrain[square], civ[square]));
  const canvas = el("canvas.sketch", {
    role: "img",
    "aria-label": `Who holds what with ${label}`,
    style: `aspect-ratio:${across}/${down}`,
  });
  const paints = [paintShallows, paintRims, paintRelief, paintCoast, paintBorders, paintNames];
  new ResizeObserver(() => {
    const scale = Math.min(canvas.clientWidth / across, canvas.clientHeight / down);
    if (scale > 0) paintWorld(canvas, { world, squares, centre: [across / 2, down / 2], scale }, paints);
  }).observe(canvas);
  const area = (place: number) => civ.filter((holder) => holder === place).length;
  const largest = [...new Set(civ)].filter((place) => place >= 0).sort((a, b) => area(b) - area(a));
  const legend = largest.slice(0, 12).map((place) => swatch(categoryColour(place), names[place]));
  return captioned(label, el("div", {}, canvas, el("div.legend", {}, legend)));
}
