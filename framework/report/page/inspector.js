// Beside the map: the chosen square with its province and civ, or else how the civs stand.
import { data, el, figure, spaced, table } from "./dom.js";
import { categoryColour, swatch } from "./colours.js";
import { across, cellText, fieldCalled, placeAt, rowName, valuesAt } from "./history.js";

const mostCivsListed = 14;
const toldFirst = ["terrain", "pop", "area", "culture", "religion", "unrest", "treasury", "tech_level"];

async function sheet(title, name, row, turn) {
  const rank = (field) => (toldFirst.includes(field.name) ? toldFirst.indexOf(field.name) : toldFirst.length);
  const fields = data.fields.filter((field) => field.table === name).sort((a, b) => rank(a) - rank(b));
  const values = await Promise.all(fields.map(async (field) => (await valuesAt(field, turn))[row]));
  const lines = fields.map((field, at) => {
    const taken = field.turns[placeAt(field, turn)];
    const stale = field.every > 1 && taken !== turn;
    const text = (stale && field.type === "number" ? "≈ " : "") + cellText(field, values[at]);
    const hint = stale ? `${field.doc}; as of turn ${taken}` : field.doc;
    return el("tr", { title: hint }, el("td", {}, spaced(field.name)), el("td", {}, text));
  });
  const isMain = (_, at) => toldFirst.includes(fields[at].name);
  const rest = lines.filter((each, at) => !isMain(each, at) && values[at] !== fields[at].initial);
  const more = el("details", { id: `more-${name}` }, el("summary.hint", {}, `${rest.length} more fields`), el("table", {}, rest));
  more.open = document.getElementById(more.id)?.open ?? false;
  return el("div", {}, el("h3", {}, title), el("table", {}, lines.filter(isMain)), more);
}

async function standings(world) {
  const [pop, tech] = await Promise.all(["pop", "tech_level"].map((name) => valuesAt(fieldCalled("civ", name), world.turn)));
  const civs = [...new Set(world.civ)].filter(Boolean).sort((a, b) => pop[b] - pop[a]);
  const row = (id) => [swatch(categoryColour(id - 1), rowName("civ", id)), figure(pop[id], 3), figure(tech[id] ?? 0, 2)];
  const more = civs.length > mostCivsListed ? `And ${civs.length - mostCivsListed} smaller civs. ` : "";
  const list = civs.length > 0 ? table(["civ", "thousands", "tech"], civs.slice(0, mostCivsListed).map(row)) : "";
  return [el("h2", {}, `Turn ${world.turn}`), list, el("p.hint", {}, `${more}Click a square to inspect it. Drag to pan, and scroll to zoom.`)];
}

/**
 * @param {any} world From worldAt.
 * @param {number} square As shown; -1 for none.
 * @param {() => void} close
 * @returns {Promise<any[]>}
 */
export async function inspection(world, square, close) {
  if (square < 0) return standings(world);
  const place = [square % across, Math.floor(square / across)].map((part) => part * data.stride).join();
  const [province, civ] = [world.province[square], world.civ[square]];
  const sheets = await Promise.all([
    sheet("The land", "square", square, world.turn),
    province ? sheet(`Province: ${rowName("province", province)}`, "province", province, world.turn) : "",
    civ ? sheet(`Civ: ${rowName("civ", civ)}`, "civ", civ, world.turn) : "",
  ]);
  return [el("div.bar", {}, el("h2", {}, `Square ${place}`), el("button", { click: close }, "Close")), ...sheets];
}
