// Any table of the world, which is all that a game with no map has to show.
import { card, el, fill, offer, setText } from "../common/dom";
import { figure, spaced } from "../common/numbers";
import { table } from "../common/tables";
import { desk } from "./desk";
import { link } from "./link";
import type { Place, Setup, TablePage } from "./protocol";

export class TablesCard {
  private readonly choice = el("select", { change: () => this.turnTo(0) });
  private readonly count = el("span.hint");
  private readonly back = el(
    "button",
    { "aria-label": "Earlier rows", click: () => this.turnTo(this.first - this.page) },
    "‹",
  );
  private readonly on = el(
    "button",
    { "aria-label": "Later rows", click: () => this.turnTo(this.first + this.page) },
    "›",
  );
  private readonly holder = el("div.rows", { id: "rows" });
  readonly element = card(
    "Tables",
    [el("label", {}, "Table", this.choice), this.count, el("span", {}, this.back, " ", this.on)],
    this.holder,
  );
  private first = 0;
  private page = 0;
  private shape = "";

  constructor(private readonly picked: (place: Place, owner: string) => unknown) {}

  /** The civs come first, and then a game's own tables. */
  async show({ tables }: Setup): Promise<void> {
    const rank = ({ name, standard }: Setup["tables"][0]) => (name === "civ" ? 0 : standard ? 2 : 1);
    offer(
      this.choice,
      tables.toSorted((a, b) => rank(a) - rank(b)).map(({ name }) => [name, spaced(name)]),
    );
    this.element.hidden = tables.length === 0;
    if (tables.length === 0) return;
    const name = this.choice.value;
    const shown = await link.ask("table", { ...desk.where, table: name, first: this.first });
    const { first, page, count, rows } = shown;
    Object.assign(this, { first, page });
    setText(
      this.count,
      count > 0 ? `${figure(first + 1)}–${figure(first + rows.length)} of ${figure(count)}` : "no rows",
    );
    this.back.disabled = first === 0;
    this.on.disabled = first + page >= count;
    this.build(name, shown);
    const texts = rows.flatMap(({ cells }) => cells);
    this.holder.querySelectorAll("button").forEach((button, at) => setText(button, texts[at] || "–"));
    this.holder.dataset.shown = `${shown.turn} ${name}`;
  }

  /** The buttons last while the rows do, so that they can be pressed during play. */
  private build(name: string, { fields, rows }: TablePage): void {
    const shape = JSON.stringify([name, fields, rows.map((row) => [row.key, row.name])]);
    if (shape === this.shape) return;
    this.shape = shape;
    const lines = rows.map((row) => [
      el("td", {}, el("b", {}, row.name)),
      ...fields.map((field) => {
        const click = () => this.picked({ table: name, row: row.key, field: field.name }, row.name);
        return el(
          "td.number",
          {},
          el("button.value", { click, tabindex: -1, "data-cell": `${row.name} ${field.name}` }),
        );
      }),
    ]);
    const headings = fields.map((field) => el("span", { title: field.doc }, spaced(field.name)));
    fill(this.holder, table([spaced(name), ...headings], lines));
    this.holder.querySelector("button")?.setAttribute("tabindex", "0");
    this.holder.onkeydown = (event) => this.pressed(event, fields.length);
  }

  /** The table is one stop for Tab; the arrows move within it. */
  private pressed(event: KeyboardEvent, across: number): void {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const buttons = [...this.holder.querySelectorAll("button")];
    const next = buttons[buttons.findIndex((button) => button === event.target) + steps[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }

  private turnTo(first: number): Promise<void> {
    this.first = Math.max(0, first);
    return desk.redraw();
  }
}
