// Who holds what at the end of one run.
import { captioned } from "../common/charts";
import { categoryColour, pixels, swatch, territoryColour } from "../common/colours";
import { el, hint } from "../common/dom";
import { paintBorders, paintCoast, paintRelief, paintRims, paintShallows } from "../game/ground";
import { paintNames, paintWorld } from "../game/painter";
import { extentOf } from "../game/tiles";
import type { Land } from "../game/world";

export interface Sketch {
  width: number;
  height: number;
  hex: boolean;
  terrain: number[];
  /** Places in `names`; -1 for none. */
  civ: number[];
  names: string[];
}

/** Of a game with neither land nor civs on its squares. */
export const isBlank = ({ width, terrain, civ }: Sketch): boolean =>
  width > 0 && terrain.every((kind, square) => kind === 0 && civ[square] < 0);

export function sketchFigure(label: string, sketch?: Sketch): HTMLElement {
  if (!sketch?.width) return captioned(label, hint("This run is missing."));
  const { width: across, height: down, hex, terrain, civ, names } = sketch;
  const world: Land = {
    across,
    down,
    hex,
    terrain,
    civ: civ.map((place) => place + 1),
    civName: (id) => names[id - 1],
  };
  const squares = pixels(across, down, (square) => territoryColour(terrain[square], civ[square]));
  const [wide, high] = extentOf(world);
  const canvas = el("canvas.sketch", {
    role: "img",
    "aria-label": `Who holds what with ${label}`,
    style: `aspect-ratio:${wide}/${high}`,
  });
  const paints = [paintShallows, paintRims, paintRelief, paintCoast, paintBorders, paintNames];
  new ResizeObserver(() => {
    const scale = Math.min(canvas.clientWidth / wide, canvas.clientHeight / high);
    if (scale > 0) paintWorld(canvas, { world, squares, centre: [wide / 2, high / 2], scale }, paints);
  }).observe(canvas);
  const area = (place: number) => civ.filter((holder) => holder === place).length;
  const largest = [...new Set(civ)].filter((place) => place >= 0).sort((a, b) => area(b) - area(a));
  const legend = largest.slice(0, 12).map((place) => swatch(categoryColour(place), names[place]));
  return captioned(label, el("div", {}, canvas, el("div.legend", {}, legend)));
}
