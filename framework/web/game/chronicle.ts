// The history in sentences.
import { arrange, card, el, offer, setText } from "../common/dom";
import { figure, spaced, within } from "../common/numbers";
import type { GameEvent, History } from "./history";

const linesAtOnce = 300;
const turningPoints = new Set(
  "founding war peace conquest secession revolution coup fall prophet conversion plague".split(" "),
);
const steps: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};
const [everything, onlyTurningPoints] = ["", "*"];

const isTurningPoint = (event: GameEvent) => turningPoints.has(event.kind);
const distinct = (values: string[]) => [...new Set(values)].filter(Boolean).sort();

/** The latest turning points, or else events, newest first. */
export function newsAt({ events }: History, turn: number, count: number): GameEvent[] {
  const past = events.filter((event) => event.turn <= turn);
  return (past.some(isTurningPoint) ? past.filter(isTurningPoint) : past).slice(-count).reverse();
}

export class Chronicle {
  private readonly kind = el("select", { change: () => this.chooseKind() });
  private readonly civ = el("select", { change: () => this.filterAnew() });
  private readonly search = el("input", {
    type: "search",
    size: 12,
    placeholder: "Search",
    "aria-label": "Search the chronicle",
    input: () => this.filterAnew(),
  });
  private readonly list = el("ol.chronicle", { id: "chronicle", keydown: (event) => this.pressed(event) });
  private readonly count = el("p.hint", { id: "matches" });
  private readonly civLabel = el("label", {}, "Civ", this.civ);
  private readonly controls = el("div.bar", {}, el("label", {}, "Kind", this.kind), this.civLabel, this.search);
  readonly element = card("Chronicle", [], this.controls, this.list, this.count);

  private readonly earlier = this.pager("Earlier…", () => this.turnPage(this.first - linesAtOnce, this.first - 1));
  private readonly later = this.pager("Later…", () =>
    this.turnPage(this.first + linesAtOnce, this.first + linesAtOnce),
  );
  private readonly lines = new WeakMap<GameEvent, HTMLElement>();
  private events: GameEvent[] = [];
  private matches: GameEvent[] = [];
  private first = -1;
  private turn = 0;
  private isKindChosen = false;

  constructor(private readonly chosen: (event: GameEvent) => unknown) {}

  show({ events }: History): void {
    this.events = events;
    const kinds = distinct(events.map((event) => event.kind)).map((kind) => [kind, spaced(kind)]);
    offer(this.kind, [[everything, "everything"], [onlyTurningPoints, "turning points"], ...kinds]);
    offer(this.civ, [["", "all"], ...distinct(events.map((event) => event.civ)).map((civ) => [civ])]);
    this.civLabel.hidden = !events.some((event) => event.civ);
    this.filter();
  }

  follow(turn: number): void {
    this.turn = turn;
    const now = Math.max(
      0,
      this.matches.findLastIndex((event) => event.turn <= turn),
    );
    if (this.first < 0 || now < this.first || now >= this.first + linesAtOnce) this.listFrom(now - linesAtOnce / 2);
    this.markLater();
    // What the reader is about to choose must not slide away.
    if (this.list.matches(":focus-within, :active")) return;
    const latest = this.eventButtons()[now - this.first];
    this.makeStop(latest);
    this.list.scrollTop = (latest?.offsetTop ?? 0) - 280;
  }

  private chooseKind(): void {
    this.isKindChosen = true;
    this.filterAnew();
  }

  private filterAnew(): void {
    this.first = -1;
    this.filter();
    this.follow(this.turn);
  }

  /** Until the reader chooses a kind, a long history shows its turning points, and a search looks at everything. */
  private filter(): void {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const isLong = this.events.length > linesAtOnce && this.events.filter(isTurningPoint).length > 30;
    if (!this.isKindChosen) this.kind.value = isLong && words.length === 0 ? onlyTurningPoints : everything;
    const [kind, civ] = [this.kind.value, this.civ.value];
    const isOfKind = (event: GameEvent) =>
      kind === onlyTurningPoints ? isTurningPoint(event) : kind === everything || kind === event.kind;
    const isOfCiv = (event: GameEvent) => civ === "" || civ === event.civ || civ === event.other;
    const hasWords = ({ text, kind, civ, other }: GameEvent) =>
      words.every((word) => `${text} ${kind} ${civ} ${other}`.toLowerCase().includes(word));
    this.matches = this.events.filter((event) => isOfKind(event) && isOfCiv(event) && hasWords(event));
    const shown = `${figure(this.matches.length)} of ${figure(this.events.length)}`;
    setText(this.count, `${shown} events. Choose one to go to its time and place.`);
    if (this.first >= 0) this.listFrom(this.first);
  }

  /** Only the lines about the present are in the page. */
  private listFrom(first: number): void {
    this.first = Math.max(0, Math.min(first, this.matches.length - linesAtOnce));
    const shown = this.matches.slice(this.first, this.first + linesAtOnce).map((event) => this.lineOf(event));
    const hasLater = this.first + linesAtOnce < this.matches.length;
    arrange(this.list, [...(this.first > 0 ? [this.earlier] : []), ...shown, ...(hasLater ? [this.later] : [])]);
  }

  private lineOf(event: GameEvent): HTMLElement {
    const kept = this.lines.get(event);
    if (kept) return kept;
    const parts = [el("b", {}, event.turn), el("span", {}, event.text), el("span.tag", {}, spaced(event.kind))];
    const line = el(
      "li",
      {},
      el("button", { "data-turn": event.turn, tabindex: -1, click: () => this.chosen(event) }, parts),
    );
    this.lines.set(event, line);
    return line;
  }

  private pager(label: string, click: () => void): HTMLElement {
    return el("li", {}, el("button", { click, tabindex: -1 }, el("b"), el("i", {}, label)));
  }

  private eventButtons(): HTMLElement[] {
    return [...this.list.querySelectorAll<HTMLElement>("[data-turn]")];
  }

  private turnPage(first: number, keptEvent: number): void {
    this.listFrom(first);
    const kept = this.eventButtons()[keptEvent - this.first];
    this.makeStop(kept);
    kept.focus();
    this.markLater();
  }

  /** The list is one stop for Tab; the arrows move within it. */
  private pressed(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.list.querySelectorAll("button")];
    const next = buttons[within(buttons.findIndex((button) => button === event.target) + step, 0, buttons.length - 1)];
    this.makeStop(next);
    next.focus();
  }

  private makeStop(stop?: HTMLElement): void {
    for (const button of this.list.querySelectorAll<HTMLElement>('[tabindex="0"]')) button.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
  }

  private markLater(): void {
    for (const button of this.eventButtons()) button.classList.toggle("later", Number(button.dataset.turn) > this.turn);
  }
}
