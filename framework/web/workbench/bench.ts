// One game, with its controls at the side, and perhaps a second beside it.
import { el, setText } from "../common/dom";
import { oneAtATime, pause } from "../common/pacing";
import { Chronicle } from "../game/chronicle";
import type { GameEvent } from "../game/history";
import { Stage } from "../game/stage";
import { CivsChart, type Ghost, MetricCharts } from "../game/trends";
import { Anecdote } from "./anecdote";
import { desk } from "./desk";
import { DialsPanel } from "./dials";
import { link, unlessRefused } from "./link";
import { LiveHistory } from "./live";
import { PlayPanel } from "./play";
import type { BranchState, Place } from "./protocol";
import { TablesCard } from "./tables";
import { Transport } from "./transport";
import { showValue } from "./value";

const millisecondsBeforeTheRest = 250;
const millisecondsBetweenCharts = 400;
const panels = { dials: "Dials", play: "Play" } as const;

export class Bench {
  readonly transport = new Transport();
  private readonly seek = (turn: number) => this.transport.seek(turn);
  private readonly stage = new Stage(({ field, row, rowName }) =>
    this.pick({ table: field.table, row, field: field.name }, rowName),
  );
  private readonly besideStage = new Stage();
  private readonly captions = [el("h2.caption"), el("h2.caption")];
  private readonly stages = el(
    "div.stages",
    {},
    [this.stage, this.besideStage].map((stage, at) => el("div", {}, this.captions[at], stage.element)),
  );
  private readonly metrics = new MetricCharts(this.seek);
  private readonly civs = new CivsChart(this.seek);
  private readonly chronicle = new Chronicle((event) => this.choose(event));
  private readonly tables = new TablesCard((place, owner) => this.pick(place, owner));
  private readonly anecdote = new Anecdote();
  private readonly dials = new DialsPanel();
  private readonly play = new PlayPanel(() => this.transport.step());
  private readonly tabs = (["dials", "play"] as const).map((panel) =>
    el("button", { click: () => desk.look({ panel }) }, panels[panel]),
  );
  private readonly views = el(
    "div.views",
    {},
    this.anecdote.element,
    this.stages,
    this.metrics.element,
    el("div.halves", {}, this.civs.element, this.chronicle.element),
    this.tables.element,
  );
  readonly element = el(
    "main.bench",
    {},
    el(
      "aside.card.side",
      { "aria-label": "Controls" },
      el("div.panels", {}, this.tabs),
      this.dials.element,
      this.play.element,
    ),
    this.views,
  );

  private readonly histories = new Map<number, LiveHistory>();
  private shown?: { history: LiveHistory; beside?: LiveHistory };
  private ghost?: Ghost;
  private readonly inView = new Set<Element>();
  /** The version of the history that each card has drawn. */
  private readonly charted = new Map<Element, string>();
  private chartedAt = 0;
  private restTimer = 0;
  private wantsAll = false;
  private readonly update = oneAtATime(() => this.showTurn(this.wantsAll));

  constructor() {
    for (const each of this.besideStage.element.querySelectorAll("[id]")) each.id = `beside-${each.id}`;
    this.transport.followers.push(() => this.follow(false));
    const lookout = new IntersectionObserver((cards) => {
      for (const { target, isIntersecting } of cards) this.inView[isIntersecting ? "add" : "delete"](target);
      if (!("whole" in this.views.dataset)) void this.follow(false);
    });
    for (const { element } of [this.metrics, this.civs, this.chronicle, this.tables]) lookout.observe(element);
  }

  /** What needs no answer from the game. */
  describe(branch: BranchState): void {
    const { panel } = desk.view;
    this.tabs.forEach((tab, at) => (tab.ariaPressed = String(Object.keys(panels)[at] === panel)));
    this.dials.element.hidden = panel !== "dials";
    this.play.element.hidden = panel !== "play";
    this.transport.describe(branch);
  }

  /** All but the drawing of the history, so that little is left to do when a replay ends. */
  async prepare(branch: BranchState): Promise<LiveHistory> {
    const history = await this.historyOf(branch);
    this.dials.show(history.setup);
    this.anecdote.show(branch, history.setup);
    return history;
  }

  async show(branch: BranchState, besideBranch?: BranchState): Promise<void> {
    const history = await this.prepare(branch);
    const beside = besideBranch && (await this.historyOf(besideBranch));
    this.shown = { history, beside };
    this.stages.hidden = !history.setup.has_map;
    this.stages.classList.toggle("paired", beside !== undefined);
    this.views.classList.toggle("mapless", !history.setup.has_map);
    this.captions.forEach((caption, at) => setText(caption, [branch, besideBranch][at]?.name ?? ""));
    this.ghost = beside && besideBranch ? { label: besideBranch.name, metrics: beside.metrics } : history.ghost;
    await this.transport.show(history);
  }

  private async historyOf(branch: BranchState): Promise<LiveHistory> {
    for (const id of this.histories.keys())
      if (!desk.state.branches.some((each) => each.id === id)) this.histories.delete(id);
    const history = this.histories.get(branch.id) ?? (await LiveHistory.of(branch));
    this.histories.set(branch.id, history);
    await history.catchUp(branch);
    return history;
  }

  /**
   * Draws the cards that are in view, and unless `all`, leaves the others until nothing has changed for a moment.
   * During play, the charts are drawn less often than the map.
   */
  private async showTurn(all: boolean): Promise<void> {
    if (!this.shown || this.shown.history.branch !== desk.branch?.id) return;
    const { history, beside } = this.shown;
    const { turn } = this.transport;
    const version = `${history.version} ${beside?.version}`;
    const isTooSoon = desk.branch.playing && performance.now() < this.chartedAt + millisecondsBetweenCharts;
    if (!isTooSoon) this.chartedAt = performance.now();
    const isDue = (card: Element) => all || this.inView.has(card);
    const chart = async (part: { element: Element; follow(turn: number): void }, draw: () => unknown) => {
      if (!isDue(part.element)) return;
      const wanted = part === this.metrics ? `${version} ${all}` : version;
      if (!isTooSoon && this.charted.get(part.element) !== wanted) {
        await pause(0); // so that the map's request goes first, and is answered meanwhile
        await draw();
        this.charted.set(part.element, wanted);
      }
      part.follow(turn);
    };
    const paint = async (stage: Stage, shown: LiveHistory) => {
      const wanted = `${shown.version} ${turn}`;
      if (this.charted.get(stage.element) === wanted) return;
      await stage.show(shown, turn);
      this.charted.set(stage.element, wanted);
    };
    clearTimeout(this.restTimer);
    delete this.views.dataset.whole;
    await Promise.all([
      history.setup.has_map && paint(this.stage, history),
      history.setup.has_map && beside && paint(this.besideStage, beside),
      desk.view.panel === "play" && this.play.show(history, turn),
      isDue(this.tables.element) && !isTooSoon && this.tables.show(history.setup),
      chart(this.metrics, () => this.metrics.show(history, this.ghost, all)),
      chart(this.civs, () => this.civs.show(history)),
      chart(this.chronicle, () => this.chronicle.show(history)),
    ]);
    if (all) this.views.dataset.whole = "";
    else this.restTimer = setTimeout(() => desk.branch?.hash && this.follow(true), millisecondsBeforeTheRest);
  }

  private follow(all: boolean): Promise<void> {
    this.wantsAll = all;
    return unlessRefused(this.update(), (message) => desk.notices.show("refusal", message));
  }

  /** Stops the game, so that the value stays what it was when it was chosen. */
  private async pick(place: Place, owner: string): Promise<void> {
    const isAtPresent = desk.view.turn === null;
    if (desk.branch?.playing) await desk.attempt(link.ask("pause", desk.present));
    if (!isAtPresent) await this.seek(this.transport.turn);
    await showValue(place, owner, isAtPresent ? (desk.branch?.turn ?? 0) : this.transport.turn);
  }

  private choose(event: GameEvent): void {
    void this.seek(event.turn);
    const question = { ...desk.present, turn: event.turn, what: "why", event: event.kind, civ: event.civ } as const;
    const askWhy = async () => {
      desk.notices.hide("event");
      if (await desk.attempt(link.ask("ask", question))) await desk.look({ dock: "findings" });
    };
    desk.notices.replace("event", `Turn ${event.turn}: ${event.text}`, el("button.primary", { click: askWhy }, "Why?"));
    if (!this.stages.hidden) this.stage.visit(event);
  }
}
