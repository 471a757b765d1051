// Beside the map: the chosen square with its province and civ, or else how the civs stand.
import { categoryColour, swatch } from "../common/colours";
import { arrange, el, fill, hint, setText } from "../common/dom";
import { figure, spaced } from "../common/numbers";
import { numberCell, table } from "../common/tables";
import { idsOn } from "./agents";
import { newsAt } from "./chronicle";
import { type Field, type History, byId, cellText, fieldCalled, keyOf, placeText, rowName } from "./history";
import type { World } from "./world";

const mostCivsListed = 8;
const mostAgentsListed = 6;
const toldFirst = ["terrain", "pop", "area", "culture", "religion", "unrest", "treasury", "tech_level"];

/** A value that the reader chose. Its row is X,Y or an id, as commands take it. */
export interface Cell {
  field: Field;
  row: string;
  rowName: string;
  value: number;
}

/** One row's fields. Its elements last from turn to turn, so that they can be clicked while the game plays. */
class Sheet {
  private readonly title = el("h3");
  private readonly main = el("table");
  private readonly rest = el("table");
  private readonly summary = el("summary.hint");
  private readonly more = el("details", {}, this.summary, this.rest);
  readonly element = el("div.sheet", {}, this.title, this.main, this.more);
  private readonly lines = new Map<string, { line: HTMLElement; text: HTMLElement; cell: Cell }>();

  constructor(
    private readonly table: string,
    private readonly picked?: (cell: Cell) => unknown,
  ) {}

  show(history: History, world: World, title: string, row: string, rowName: string): void {
    const rank = (field: Field) => (toldFirst.includes(field.name) ? toldFirst.indexOf(field.name) : toldFirst.length);
    const fields = history.fields
      .filter((field) => field.table === this.table && (world.hasSea || keyOf(field) !== "square.terrain"))
      .sort((a, b) => rank(a) - rank(b));
    const valueOf = (field: Field) =>
      field.part ? (byId(world.reading.valuesOf(field)).get(Number(row)) ?? NaN) : world.reading.cellOf(field);
    // A game with no terrain has few fields, and they are all its own.
    const isOwn = (field: Field) =>
      field.part ?? (!world.hasSea && field.table === "square" && field.name !== "province");
    const main = fields.filter((field) => isOwn(field) || toldFirst.includes(field.name));
    const rest = fields.filter((field) => !main.includes(field) && valueOf(field) !== field.initial);
    const lineOf = (field: Field) => this.line(history, world.turn, { field, row, rowName, value: valueOf(field) });
    setText(this.title, title);
    setText(this.summary, `${rest.length} more fields`);
    this.more.hidden = rest.length === 0;
    arrange(this.main, main.map(lineOf));
    arrange(this.rest, rest.map(lineOf));
  }

  private line(history: History, turn: number, cell: Cell): HTMLElement {
    const { field, value } = cell;
    const kept = this.lines.get(field.name) ?? this.addLine(cell);
    const taken = history.takenAt(field, turn);
    kept.cell = cell;
    kept.line.title = taken < turn ? `${field.doc}; as of turn ${taken}` : field.doc;
    setText(kept.text, (taken < turn ? "≈ " : "") + cellText(history, field, value));
    return kept.line;
  }

  private addLine(cell: Cell) {
    const text: HTMLElement = this.picked ? el("button.value", { click: () => this.picked?.(kept.cell) }) : el("span");
    const line = el(
      "tr",
      { "data-field": keyOf(cell.field) },
      el("td", {}, spaced(cell.field.name)),
      el("td", {}, text),
    );
    const kept = { line, text, cell };
    this.lines.set(cell.field.name, kept);
    return kept;
  }
}

function standings(history: History, world: World, census: HTMLElement[]) {
  const [pop, tech] = ["civ.pop", "civ.tech_level"].map((key) => world.reading.valuesOf(fieldCalled(history, key)));
  const civs = [...new Set(world.civ)].filter(Boolean).sort((a, b) => pop[b] - pop[a]);
  const row = (id: number) => [
    swatch(categoryColour(id - 1), world.civName(id)),
    numberCell(figure(pop[id], 3)),
    numberCell(figure(tech[id] ?? 0, 2)),
  ];
  const more = civs.length > mostCivsListed && hint(`and ${civs.length - mostCivsListed} smaller`);
  const list = table(["civ", "people, thousands", "tech"], civs.slice(0, mostCivsListed).map(row));
  const news = newsAt(history, world.turn, 4).map(({ turn, text }) =>
    el("li", {}, el("b", {}, turn), el("span", {}, text)),
  );
  return [
    civs.length > 0 && el("div.standings", {}, list, more),
    ...census,
    news.length > 0 && el("div", {}, el("h3", {}, "Lately"), el("ol.news", {}, news)),
    hint(`Click a ${history.shape.hex ? "hex" : "square"} to inspect it; then scroll to zoom, and drag to pan.`),
  ];
}

export class Inspector {
  readonly element = el("aside.card", { id: "inspector", "aria-label": "Inspector", tabindex: 0 });
  private readonly title = el("h2");
  private readonly overview = el("div.stack");
  private readonly close: HTMLElement;
  private readonly heading: HTMLElement;
  private readonly sheets: Sheet[];
  private readonly agentSheets = new Map<string, Sheet>();

  /** @param picked Makes each value a button. */
  constructor(
    close: () => void,
    private readonly picked?: (cell: Cell) => unknown,
  ) {
    this.close = el("button", { click: close }, "Close");
    this.heading = el("div.bar", {}, this.title, this.close);
    this.sheets = ["square", "province", "civ"].map((table) => new Sheet(table, picked));
  }

  /** @param square As shown; -1 for none. */
  show(history: History, world: World, square: number, census: HTMLElement[]): void {
    this.close.hidden = square < 0;
    if (square < 0) {
      setText(this.title, `The world in turn ${world.turn}`);
      fill(this.overview, standings(history, world, census));
      return arrange(this.element, [this.heading, this.overview]);
    }
    const place = placeText(history.shape, square);
    const [province, civ] = [world.province[square], world.civ[square]];
    const [provinceName, civName] = [rowName(history, "province", province), world.civName(civ)];
    setText(this.title, `${history.shape.hex ? "Hex" : "Square"} ${place}`);
    this.sheets[0].show(history, world, "The land", place, `square ${place}`);
    if (province) this.sheets[1].show(history, world, `Province: ${provinceName}`, String(province), provinceName);
    if (civ) this.sheets[2].show(history, world, `Civ: ${civName}`, String(civ), civName);
    const shown = this.sheets.filter((_, at) => [true, province, civ][at]);
    arrange(this.element, [
      this.heading,
      ...this.agentsOn(history, world, square),
      ...shown.map((sheet) => sheet.element),
    ]);
  }

  private agentsOn(history: History, world: World, square: number): HTMLElement[] {
    const places = history.fields.filter((field) => field.part === "place");
    return places.flatMap((place) => {
      const ids = idsOn(history, world, place, square);
      const sheets = ids.slice(0, mostAgentsListed).map((id, at) => {
        const key = `${place.table} ${at}`;
        const sheet = this.agentSheets.get(key) ?? new Sheet(place.table, this.picked);
        const name = rowName(history, place.table, id);
        this.agentSheets.set(key, sheet);
        sheet.show(history, world, name, String(id), name);
        return sheet.element;
      });
      return ids.length > sheets.length ? [...sheets, hint(`and ${ids.length - sheets.length} more`)] : sheets;
    });
  }
}
