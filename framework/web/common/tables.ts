import { type Child, el } from "./dom";

/** A cell whose digits line up with those above it. */
export const numberCell = (text: string, attributes: Record<string, string> = {}): HTMLTableCellElement =>
  el("td.number", attributes, text);

/** @param rows Of texts, or of cells. A heading stands as the first cell under it does. */
export function table(headings: Child[], rows: Child[][]): HTMLElement {
  const cell = (content: Child) => (content instanceof HTMLTableCellElement ? content : el("td", {}, content));
  const cells = rows.map((row) => row.map(cell));
  const stance = (at: number) => ["number", "middle"].filter((name) => cells[0]?.[at].classList.contains(name));
  const heads = headings.map((heading, at) => el(["th", ...stance(at)].join("."), { scope: "col" }, heading));
  const lines = cells.map((row) => el("tr", {}, row));
  return el("div.scroll", {}, el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, lines)));
}

/** A table whose rows become blocks in a narrow window. */
export function foldingTable(headings: string[], rows: Child[][]): HTMLElement {
  const holder = table(headings, rows);
  holder.classList.add("folding");
  for (const cell of holder.querySelectorAll<HTMLTableCellElement>("td + td"))
    cell.dataset.label = headings[cell.cellIndex];
  return holder;
}
