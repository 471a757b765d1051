// Builds the page's elements. Text goes in as text nodes only, so no name can become markup.

export const data = JSON.parse(document.getElementById("data").textContent);

export const pageFont = getComputedStyle(document.documentElement).fontFamily;

/**
 * @param {string} name A tag, with classes after dots: "div.bar".
 * @param {Record<string, any>} [attributes] Functions among them are listeners.
 * @param {...any} children
 * @returns {any}
 */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else element.setAttribute(key, value);
  }
  element.append(...children.flat(2).filter((child) => child !== null && child !== false));
  return element;
}

/** @param {number | null | undefined} value */
export function figure(value, digits = 4) {
  if (value === null || value === undefined || !Number.isFinite(value)) return "–";
  if ((value !== 0 && Math.abs(value) < 1e-4) || Math.abs(value) >= 1e15) return value.toExponential(1);
  const whole = Math.abs(value) >= 10 ** digits;
  return (value + 0).toLocaleString("en", whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits });
}

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + figure(value, 3);

/** @param {string} name */
export const spaced = (name) => name.replaceAll("_", " ");

/**
 * @param {string} title
 * @param {Element[]} controls
 * @param {...any} content
 */
export function card(title, controls, ...content) {
  return el("section.card", { "aria-label": title }, el("div.bar", {}, el("h2", {}, title), controls), content);
}

/**
 * @param {string} label
 * @param {string[]} choices
 * @param {(place: number) => void} changed
 */
export function chooser(label, choices, changed, chosen = 0) {
  const select = el("select", { change: () => changed(select.selectedIndex) });
  select.append(...choices.map((choice) => el("option", {}, choice)));
  select.selectedIndex = chosen;
  return el("label", {}, label, select);
}

/** A cell whose digits line up with those above it. @type {(text: string, attributes?: object) => HTMLElement} */
export const numberCell = (text, attributes = {}) => el("td.number", attributes, text);

/**
 * @param {any[]} headings
 * @param {any[][]} rows Of texts, or of cells. A heading stands as the first cell under it does.
 */
export function table(headings, rows) {
  const cell = (content) => (content instanceof HTMLTableCellElement ? content : el("td", {}, content));
  const cells = rows.map((row) => row.map(cell));
  const stance = (at) => ["number", "middle"].filter((name) => cells[0]?.[at].classList.contains(name));
  const heads = headings.map((heading, at) => el(["th", ...stance(at)].join("."), { scope: "col" }, heading));
  const lines = cells.map((row) => el("tr", {}, row));
  return el("div.scroll", {}, el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, lines)));
}

/** A table whose rows become blocks in a narrow window. @type {(headings: string[], rows: any[][]) => HTMLElement} */
export function foldingTable(headings, rows) {
  const holder = table(headings, rows);
  holder.classList.add("folding");
  for (const cell of holder.querySelectorAll("td + td")) cell.dataset.label = headings[cell.cellIndex];
  return holder;
}

/** A grid in as many columns as leave its last row fullest. @type {(figures: Element[], most?: number) => Element} */
export function tiles(figures, most = 5) {
  const gaps = (columns) => (columns - (figures.length % columns)) % columns;
  const columns = [5, 4, 3]
    .filter((each) => each <= most)
    .reduce((best, each) => (gaps(each) < gaps(best) ? each : best));
  return el("div.tiles", { style: `--columns:${columns}` }, figures);
}

/**
 * Sets the heading, and returns the element that the cards go in.
 * @param {string} kind
 * @param {Record<string, string | number>} facts
 * @param {string[]} notes
 * @returns {HTMLElement}
 */
export function frame(kind, facts, notes) {
  const title = el("div", {}, el("p.brand", {}, `Clashlab · ${kind}`), el("h1", {}, data.title || "Untitled"));
  const list = Object.entries(facts).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  const main = el(
    "main",
    {},
    notes.filter(Boolean).map((note) => el("p.note", {}, note)),
  );
  document.body.append(el("header", {}, el("div", {}, title, el("dl.facts", {}, list))), main);
  return main;
}
