// Beside the map: the chosen square with its province and civ, or else how the civs stand.
import { data, el, figure, numberCell, spaced, table } from "./dom.js";
import { categoryColour, swatch } from "./colours.js";
import { across, cellText, fieldCalled, rowName, takenAt, valuesAt } from "./history.js";
import { newsAt } from "./chronicle.js";

const mostCivsListed = 8;
const toldFirst = ["terrain", "pop", "area", "culture", "religion", "unrest", "treasury", "tech_level"];

async function sheet(title, name, row, turn) {
  const rank = (field) => (toldFirst.includes(field.name) ? toldFirst.indexOf(field.name) : toldFirst.length);
  const fields = data.fields.filter((field) => field.table === name).sort((a, b) => rank(a) - rank(b));
  const values = await Promise.all(fields.map(async (field) => (await valuesAt(field, turn))[row]));
  const lines = fields.map((field, at) => {
    const taken = takenAt(field, turn);
    const stale = taken < turn;
    const text = (stale ? "≈ " : "") + cellText(field, values[at]);
    const hint = stale ? `${field.doc}; as of turn ${taken}` : field.doc;
    return el(
      "tr",
      { title: hint, "data-field": `${name}.${field.name}` },
      el("td", {}, spaced(field.name)),
      el("td", {}, text),
    );
  });
  const isMain = (_, at) => toldFirst.includes(fields[at].name);
  const rest = lines.filter((each, at) => !isMain(each, at) && values[at] !== fields[at].initial);
  const more = el(
    "details",
    { id: `more-${name}` },
    el("summary.hint", {}, `${rest.length} more fields`),
    el("table", {}, rest),
  );
  more.open = document.getElementById(more.id)?.hasAttribute("open") ?? false;
  return el("div.sheet", {}, el("h3", {}, title), el("table", {}, lines.filter(isMain)), rest.length > 0 && more);
}

async function standings(world) {
  const [pop, tech] = await Promise.all(
    ["pop", "tech_level"].map((name) => valuesAt(fieldCalled("civ", name), world.turn)),
  );
  const civs = [...new Set(world.civ)].filter(Boolean).sort((a, b) => pop[b] - pop[a]);
  const row = (id) => [
    swatch(categoryColour(id - 1), rowName("civ", id)),
    numberCell(figure(pop[id], 3)),
    numberCell(figure(tech[id] ?? 0, 2)),
  ];
  const more = civs.length > mostCivsListed ? el("p.hint", {}, `and ${civs.length - mostCivsListed} smaller`) : null;
  const list = table(["civ", "people, thousands", "tech"], civs.slice(0, mostCivsListed).map(row));
  const news = newsAt(world.turn, 4).map(({ turn, text }) => el("li", {}, el("b", {}, turn), el("span", {}, text)));
  return [
    el("h2", {}, `The world in turn ${world.turn}`),
    civs.length > 0 ? el("div", { id: "standings" }, list, more) : "",
    news.length > 0 ? el("div", {}, el("h3", {}, "Lately"), el("ol.news", {}, news)) : "",
    el("p.hint", {}, "Click a square to inspect it; then scroll to zoom, and drag to pan."),
  ];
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
