// What is drawn over the squares. One unit is one square as shown.
import { data } from "./dom.js";
import { categoryColour, css, palette } from "./colours.js";
import { across, down, rowName } from "./history.js";

const inkColour = "#1b2430";
const battleTurns = 3;

/** @typedef {(pen: CanvasRenderingContext2D, world: any, pixel: number) => void} Overlay `pixel` is one of the screen's. */

function stroke(pen, colour, width, trace) {
  pen.beginPath();
  trace();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke();
}

function segment(pen, x, y, toX, toY) {
  pen.moveTo(x, y);
  pen.lineTo(toX, toY);
}

function eachSquare(visit) {
  for (let y = 0; y < down; y++) for (let x = 0; x < across; x++) visit(y * across + x, x, y);
}

/** @type {Overlay} */
function paintRivers(pen, { river, terrain }) {
  const flows = (x, y) => x >= 0 && x < across && river[y * across + x] === 1;
  stroke(pen, css(palette.river, 0.85), 0.16, () =>
    eachSquare((square, x, y) => {
      if (!flows(x, y)) return;
      const sides = [[1, 0], [0, 1], [-1, 0], [0, -1]];
      const corners = [[1, 1], [-1, 1]].filter(([dx, dy]) => !flows(x + dx, y) && !flows(x, y + dy));
      const links = [[0, 0], [1, 0], [0, 1], ...corners].filter(([dx, dy]) => flows(x + dx, y + dy));
      const mouth = sides.find(([dx, dy]) => terrain[square + dy * across + dx] === 0);
      if (mouth) links.push([mouth[0] / 2, mouth[1] / 2]);
      for (const [dx, dy] of links) segment(pen, x + 0.5, y + 0.5, x + 0.5 + dx, y + 0.5 + dy);
    }),
  );
}

/** @type {Overlay} */
function paintBorders(pen, world, pixel) {
  const between = (holder) => () =>
    eachSquare((square, x, y) => {
      if (x + 1 < across && holder[square] !== holder[square + 1]) segment(pen, x + 1, y, x + 1, y + 1);
      if (y + 1 < down && holder[square] !== holder[square + across]) segment(pen, x, y + 1, x + 1, y + 1);
    });
  if (pixel < 0.2) stroke(pen, "#ffffff55", pixel, between(world.province));
  stroke(pen, inkColour, Math.min(0.3, 1.4 * pixel), between(world.civ));
}

/** @type {Overlay} */
function paintCities(pen, { city }, pixel) {
  eachSquare((square, x, y) => {
    if (!city[square]) return;
    stroke(pen, inkColour, Math.min(0.2, 2 * pixel), () => pen.arc(x + 0.5, y + 0.5, 0.2, 0, 2 * Math.PI));
    pen.fillStyle = "#fff";
    pen.fill();
  });
}

/** @type {Overlay} */
function paintArmies(pen, { armies }, pixel) {
  for (let at = 0; at < armies.length; at += 3) {
    const [x, y] = [(armies[at] + 0.5) / data.stride, (armies[at + 1] + 0.5) / data.stride];
    stroke(pen, "#fff", Math.min(0.2, 2.2 * pixel), () => {
      segment(pen, x, y - 0.33, x + 0.3, y + 0.25);
      pen.lineTo(x - 0.3, y + 0.25);
      pen.closePath();
    });
    pen.fillStyle = armies[at + 2] ? css(categoryColour(armies[at + 2] - 1).map((part) => 0.6 * part)) : "#000";
    pen.fill();
  }
}

/** @type {Overlay} */
function paintBattles(pen, { turn }, pixel) {
  const fresh = data.events.filter((event) => event[1] === "battle" && event[4] >= 0 && event[0] <= turn && event[0] > turn - battleTurns);
  const arm = Math.max(0.35, 4 * pixel);
  const crosses = () => {
    for (const event of fresh) {
      const [x, y] = [(event[4] + 0.5) / data.stride, (event[5] + 0.5) / data.stride];
      segment(pen, x - arm, y - arm, x + arm, y + arm);
      segment(pen, x - arm, y + arm, x + arm, y - arm);
    }
  };
  stroke(pen, "#fff", 5 * pixel, crosses);
  stroke(pen, "#a50f15", 2.5 * pixel, crosses);
}

/** Each civ is named on the square of its own that lies nearest to its middle. @type {Overlay} */
function paintNames(pen, { civ }, pixel) {
  const lands = new Map();
  eachSquare((square, x, y) => civ[square] && (lands.get(civ[square]) ?? lands.set(civ[square], []).get(civ[square])).push([x, y]));
  const taken = [];
  for (const [id, land] of [...lands].sort((a, b) => b[1].length - a[1].length)) {
    if (land.length < 700 * pixel ** 2) break;
    const middle = [0, 1].map((axis) => land.map((place) => place[axis]).sort((a, b) => a - b)[land.length >> 1]);
    const gap = ([x, y]) => Math.hypot(x - middle[0], y - middle[1]);
    const [x, y] = land.reduce((best, place) => (gap(place) < gap(best) ? place : best)).map((part) => (part + 0.5) / pixel);
    if (taken.some(([otherX, otherY]) => Math.abs(otherX - x) < 70 && Math.abs(otherY - y) < 16)) continue;
    taken.push([x, y]);
    pen.save();
    pen.scale(pixel, pixel);
    Object.assign(pen, { font: "700 13px system-ui, sans-serif", textAlign: "center", lineWidth: 3.5, strokeStyle: "#ffffffe0", fillStyle: inkColour });
    const half = pen.measureText(rowName("civ", id)).width / 2 + 3;
    const inside = Math.min(Math.max(x, half), across / pixel - half);
    pen.strokeText(rowName("civ", id), inside, y + 4);
    pen.fillText(rowName("civ", id), inside, y + 4);
    pen.restore();
  }
}

/** By the label of its switch, in the order of drawing. */
export const overlays = { Rivers: paintRivers, Borders: paintBorders, "Cities ○": paintCities, "Armies ▲": paintArmies, "Battles ✕": paintBattles, Names: paintNames };
