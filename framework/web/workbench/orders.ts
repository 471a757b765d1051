// The form by which a civ's player gives an order.
import { el, fill, offer, setText } from "../common/dom";
import { spaced } from "../common/numbers";
import type { GameEvent } from "../game/history";
import { desk } from "./desk";
import { link, unlessRefused } from "./link";
import type { Choices, OrderKind } from "./protocol";

export class OrderForm {
  private readonly kind = el("select", { "aria-label": "Kind of order", change: () => this.build() });
  private readonly doc = el("p.hint");
  private readonly fields = el("div.fields");
  private readonly outcome = el("p", { role: "status" });
  private readonly controls = new Map<string, HTMLInputElement | HTMLSelectElement>();
  readonly element = el(
    "form.stack",
    { "aria-label": "Orders", submit: (event) => this.give(event) },
    el("h3.group", {}, "Orders"),
    this.kind,
    this.doc,
    this.fields,
    el("button", {}, "Give the order"),
    this.outcome,
  );
  private orders: OrderKind[] = [];
  private choices: Record<string, Choices | undefined> = {};
  private built = "";
  /** The game, civ and turn that the outcome is about. */
  private moment = "";
  private isAwaited = false;

  show(orders: OrderKind[], choices: Record<string, Choices | undefined>): void {
    Object.assign(this, { orders, choices });
    this.element.hidden = orders.length === 0;
    offer(
      this.kind,
      orders.map(({ kind }) => [kind, spaced(kind)]),
    );
    if (this.built !== JSON.stringify(this.order)) this.build();
    for (const [name, control] of this.controls)
      if (control instanceof HTMLSelectElement) offer(control, this.optionsFor(name));
  }

  /** What came of the orders, once the turn has ended. */
  report(moment: string, refusals: GameEvent[]): void {
    if (moment === this.moment) return;
    this.moment = moment;
    this.tell("error", refusals.map(({ text }) => text).join("\n"));
    if (this.isAwaited && refusals.length > 0) this.outcome.scrollIntoView({ block: "nearest" });
    this.isAwaited = false;
  }

  private tell(className: string, textContent: string): void {
    Object.assign(this.outcome, { className, textContent });
  }

  private get order(): OrderKind | undefined {
    return this.orders.find(({ kind }) => kind === this.kind.value);
  }

  private optionsFor(name: string): Choices {
    return [["", "–"], ...(this.choices[name] ?? []).filter(([value]) => value !== "none")];
  }

  private build(): void {
    this.built = JSON.stringify(this.order);
    this.controls.clear();
    setText(this.doc, this.order?.doc ?? "");
    setText(this.outcome, "");
    const labels = (this.order?.arguments ?? []).map(({ name, doc, target }) => {
      const isListed = (this.choices[name] ?? []).length > 0;
      const control = isListed
        ? el("select")
        : el("input", { type: "text", placeholder: target === "square" ? "X,Y" : "" });
      if (control instanceof HTMLSelectElement) offer(control, this.optionsFor(name));
      this.controls.set(name, control);
      return el("label", { title: doc }, el("span", {}, spaced(name), el("small", {}, doc)), control);
    });
    fill(this.fields, labels);
  }

  private async give(event: Event): Promise<void> {
    event.preventDefault();
    const given = Object.fromEntries([...this.controls].map(([name, control]) => [`with.${name}`, control.value]));
    const order = link.ask("order", { ...given, ...desk.where, civ: desk.view.civ, kind: this.kind.value });
    const done = desk.follow(order).then(() => {
      this.isAwaited = true;
      this.tell("hint", "Given. It is carried out when the turn ends.");
    });
    await unlessRefused(done, (message) => this.tell("error", message));
    this.outcome.scrollIntoView({ block: "nearest" });
  }
}
