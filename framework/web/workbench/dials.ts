// Each slot's model and parameters, made from what they declare.
import { arrange, el, fill, hint, setText } from "../common/dom";
import { spaced } from "../common/numbers";
import { pause } from "../common/pacing";
import { desk } from "./desk";
import { Dial, type Turning } from "./dial";
import { link } from "./link";
import type { Param, Setup, Slot } from "./protocol";

const longestWaitForReplay = 1500;

/** Waits for the replay, so that a dragged slider shows whole histories; but not for a long one. */
async function turn(key: string, value: string, fromStart = desk.state.from_start): Promise<void> {
  await desk.follow(link.ask("dial", { ...desk.where, key, value, from_start: fromStart }));
  const deadline = performance.now() + longestWaitForReplay;
  while (desk.branch?.replaying_to !== null && performance.now() < deadline) await pause(10);
  await desk.redraw();
}

const turning = (key: string): Turning => ({ set: (value) => turn(key, value), isLive: () => desk.state.from_start });

/** Those written for the slot come first. */
export function offerModels(select: HTMLSelectElement, slots: string[], chosen: string, none: string): void {
  const { models, scripts } = desk.offers;
  const suited = models.filter(({ slot }) => slots.includes(slot));
  const option = (value: string, title = "") => el("option", { value, title }, value);
  const isListed = chosen === "none" || scripts.includes(chosen) || suited.some(({ id }) => id === chosen);
  const signature = JSON.stringify([suited, scripts, isListed || chosen]);
  if (select.dataset.offered !== signature) {
    const own =
      scripts.length > 0 &&
      el(
        "optgroup",
        { label: "Lua files here" },
        scripts.map((path) => option(path)),
      );
    fill(
      select,
      !isListed && option(chosen),
      suited.map(({ id, summary }) => option(id, summary)),
      el("option", { value: "none" }, none),
      own,
    );
    select.dataset.offered = signature;
  }
  select.value = chosen;
}

class SlotPanel {
  private readonly model = el("code");
  private readonly choice: HTMLSelectElement;
  private readonly summary = el("p.hint");
  private readonly list = el("div.stack");
  readonly element: HTMLDetailsElement;
  private readonly dials = new Map<string, Dial>();
  private readonly headings = new Map<string, HTMLElement>();
  private words: string[] = [];

  constructor(private slot: Slot) {
    this.choice = el("select", { "aria-label": `Model of ${slot.name}`, change: () => this.swap() });
    const title = el("summary", {}, el("b", {}, slot.name), this.model);
    const inside = el("div.stack", {}, this.choice, this.summary, this.list);
    this.element = el(
      "details.slot",
      { "data-slot": slot.name, toggle: () => this.show(this.slot, this.words) },
      title,
      inside,
    );
  }

  /** With `words`, only the parameters that have them all. A closed panel makes no controls. */
  show(slot: Slot, words: string[]): void {
    const hasWords = ({ name, doc, group }: Param) =>
      words.every((word) => `${slot.name}.${name} ${spaced(name)} ${doc} ${group}`.toLowerCase().includes(word));
    const params = slot.params.filter(hasWords);
    if (words.join() !== this.words.join()) this.element.open = words.length > 0 && params.length > 0;
    Object.assign(this, { slot, words });
    this.element.hidden = words.length > 0 && params.length === 0;
    setText(this.model, slot.model);
    if (!this.element.open) return;
    offerModels(
      this.choice,
      slot.name.startsWith("players.") ? ["players"] : [slot.name, slot.written_for],
      slot.model,
      "none",
    );
    setText(this.summary, slot.summary);
    const lines = params.flatMap((param, at) => [
      ...(param.group && param.group !== params[at - 1]?.group ? [this.heading(param)] : []),
      this.dial(param).element,
    ]);
    arrange(this.list, lines);
  }

  private heading({ group, name }: Param): HTMLElement {
    const heading = this.headings.get(`${group} ${name}`) ?? el("h3.group", {}, spaced(group));
    this.headings.set(`${group} ${name}`, heading);
    return heading;
  }

  private dial(param: Param): Dial {
    const key = `${this.slot.name}.${param.name}`;
    const kind = JSON.stringify([param.name, param.control, param.choices, param.initial]);
    const dial = this.dials.get(kind) ?? new Dial(key, param, turning(key));
    this.dials.set(kind, dial);
    dial.show(param);
    return dial;
  }

  private async swap(): Promise<void> {
    await desk.attempt(turn(this.slot.name, this.choice.value));
    this.show(this.slot, this.words);
  }
}

export class DialsPanel {
  private readonly modes = [true, false].map((from_start) =>
    el("input", { type: "radio", name: "mode", change: () => desk.attempt(link.ask("mode", { from_start })) }),
  );
  private readonly meaning = hint();
  private readonly search = el("input", {
    type: "search",
    placeholder: "Find a parameter",
    "aria-label": "Find a parameter",
    input: () => this.list(),
  });
  private readonly seed: HTMLInputElement = el("input", {
    type: "number",
    min: 0,
    change: () => desk.attempt(turn("seed", this.seed.value, true)),
  });
  private readonly holder = el("div");
  private readonly panels = new Map<string, SlotPanel>();
  private slots: Slot[] = [];
  private offers = desk.offers;
  private fromStart?: boolean;

  readonly element = el(
    "div.stack",
    {},
    el(
      "div.segments",
      { role: "radiogroup", "aria-label": "A change applies" },
      ["From the start", "From now"].map((label, at) => el("label", {}, this.modes[at], label)),
    ),
    this.meaning,
    el("div.finder", {}, this.search, el("label", {}, "Seed", this.seed)),
    this.holder,
  );

  show({ slots }: Setup): void {
    const fromStart = desk.state.from_start;
    if (fromStart !== this.fromStart) this.modes[fromStart ? 0 : 1].checked = true;
    this.fromStart = fromStart;
    setText(this.meaning, fromStart ? "A change plays the history again." : "A change begins at the turn shown.");
    if (document.activeElement !== this.seed) this.seed.value = String(desk.branch?.seed);
    if (slots === this.slots && desk.offers === this.offers) return;
    Object.assign(this, { slots, offers: desk.offers });
    this.list();
  }

  private list(): void {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const shown = this.slots.map((slot) => {
      const panel = this.panels.get(slot.name) ?? new SlotPanel(slot);
      if (!this.panels.has(slot.name)) panel.element.open = this.slots.length <= 2;
      this.panels.set(slot.name, panel);
      panel.show(slot, words);
      return panel.element;
    });
    arrange(this.holder, shown);
  }
}
