// Playing one civ: its levers and orders, the score, and who plays the others.
import { categoryColour, swatch } from "../common/colours";
import { arrange, el, fill, hint, offer, setText } from "../common/dom";
import { figure, spaced } from "../common/numbers";
import { desk } from "./desk";
import { sliderRange } from "./dial";
import { offerModels } from "./dials";
import { link } from "./link";
import type { LiveHistory } from "./live";
import { OrderForm } from "./orders";
import type { Lever, Seat } from "./protocol";

const mostSeatsListed = 12;
const rulerGoesOn = "Its ruler goes on deciding all that you leave to it.";
const rulerIsOff = "Its autopilot is off, so it gets no orders but yours.";

const seatPlayer = (seat: Seat, value: string) =>
  desk.attempt(desk.follow(link.ask("dial", { ...desk.where, key: `players.${seat.word}`, value, from_start: false })));

const setAutopilot = (civ: number, value: string) =>
  desk.attempt(desk.follow(link.ask("lever", { ...desk.where, civ, name: "autopilot", value })));

class LeverControl {
  private readonly value = el("output");
  private readonly slider: HTMLInputElement;
  private readonly release = el("button.quiet", { click: () => this.pull("auto") }, "↺");
  readonly element: HTMLElement;

  constructor(private readonly lever: Lever) {
    const { name, doc, min, max } = lever;
    const { step } = sliderRange({ min, max, whole: false, initial: String(max), value: String(max) });
    this.slider = el("input", { type: "range", min, max, step, "aria-label": `Lever ${name}` });
    this.slider.oninput = () => setText(this.value, this.slider.value);
    this.slider.onchange = () => this.pull(this.slider.value);
    this.release.ariaLabel = this.release.title = `Leave ${name} to the ruler`;
    const heading = el("div", {}, el("b", {}, spaced(name)), this.release, this.value);
    this.element = el("div.dial", { "data-lever": name }, heading, this.slider, hint(doc));
  }

  show(value?: number): void {
    this.element.classList.toggle("turned", value !== undefined);
    this.element.classList.toggle("unset", value === undefined);
    this.release.disabled = value === undefined;
    if (this.slider.matches(":active")) return;
    setText(this.value, value === undefined ? "auto" : figure(value));
    this.slider.value = String(value ?? (this.lever.min + this.lever.max) / 2);
  }

  private async pull(value: string): Promise<void> {
    await desk.attempt(
      desk.follow(link.ask("lever", { ...desk.where, civ: desk.view.civ, name: this.lever.name, value })),
    );
  }
}

class SeatLine {
  private readonly rank = el("td.number");
  private readonly name = el("td");
  private readonly score = el("td.number");
  private readonly player: HTMLSelectElement = el("select", { change: () => seatPlayer(this.seat, this.player.value) });
  private readonly you = el("b", {}, "you");
  readonly element = el("tr", {}, this.rank, this.name, this.score, el("td", {}, this.player, this.you));

  constructor(private seat: Seat) {}

  show(seat: Seat, rank: number): void {
    this.seat = seat;
    const isYours = seat.id === desk.view.civ;
    this.element.classList.toggle("yours", isYours);
    setText(this.rank, String(rank));
    fill(this.name, swatch(categoryColour(seat.id - 1), seat.name));
    setText(this.score, figure(seat.score, 3));
    this.score.dataset.score = seat.name;
    this.player.ariaLabel = `Player of ${seat.name}`;
    offerModels(this.player, ["players"], seat.player, "its ruler");
    this.player.hidden = isYours;
    this.you.hidden = !isYours;
  }
}

export class PlayPanel {
  private readonly civ = el("select", { change: () => this.take() });
  private readonly ender: HTMLElement;
  private readonly heading = hint();
  private readonly scores = el("tbody");
  private readonly levers = el("div.stack");
  private readonly orders = new OrderForm();
  private readonly ruler = hint();
  private readonly yours = el("div.stack", {}, this.ruler, this.levers, this.orders.element);
  private readonly civs: HTMLElement;
  private readonly noCivs = hint("This game has no civs, so there is none to take.");
  readonly element: HTMLElement;
  private readonly lines = new Map<number, SeatLine>();
  private readonly controls = new Map<string, LeverControl>();
  private readonly leversHeading = el("h3.group", {}, "Levers");
  private seats: Seat[] = [];
  private hasAutopilot = false;

  constructor(endTurn: () => unknown) {
    this.ender = el("button.primary", { click: endTurn }, "End turn");
    const chooser = el("div.finder.chooser", {}, el("label", {}, "You play", this.civ), this.ender);
    this.civs = el("div.stack", {}, chooser, this.heading, el("table.seats", {}, this.scores), this.yours);
    const deity = hint("As the Deity you may change anything: choose a value in the inspector or in a table.");
    this.element = el("div.stack", {}, this.noCivs, this.civs, deity);
  }

  async show({ branch, setup, events }: LiveHistory, turn: number): Promise<void> {
    const { levers, orders, score } = setup;
    const { seats, choices } = await link.ask("seats", desk.where);
    this.seats = seats;
    this.hasAutopilot = levers.some(({ name }) => name === "autopilot");
    const mine = seats.find(({ id }) => id === desk.view.civ);
    const living = seats.filter((seat) => seat.alive || seat === mine);
    this.noCivs.hidden = living.length > 0;
    this.civs.hidden = living.length === 0;
    this.yours.hidden = !mine;
    offer(this.civ, [["0", "nobody"], ...living.map(({ id, name }) => [String(id), name])]);
    this.civ.value = String(mine?.id ?? 0);
    setText(this.heading, `The score is ${score}; the highest at the end wins.`);
    this.showScores(living);
    const autopilot = levers.find(({ name }) => name === "autopilot");
    setText(this.ruler, autopilot && mine?.levers.autopilot === autopilot.min ? rulerIsOff : rulerGoesOn);
    this.showLevers(levers, mine);
    this.orders.show(orders, choices);
    const refusals = events.filter(
      (event) => event.turn === turn && event.kind === "refused" && event.civ === mine?.name,
    );
    this.orders.report(`${branch} ${mine?.id} ${turn}`, refusals);
  }

  private showLevers(levers: Lever[], mine?: Seat): void {
    const controls = levers.map((lever) => {
      const control = this.controls.get(JSON.stringify(lever)) ?? new LeverControl(lever);
      this.controls.set(JSON.stringify(lever), control);
      control.show(mine?.levers[lever.name]);
      return control.element;
    });
    arrange(this.levers, controls.length > 0 ? [this.leversHeading, ...controls] : []);
  }

  private showScores(seats: Seat[]): void {
    const scoreOf = (seat: Seat) => seat.score ?? -Infinity;
    const ranked = seats.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const listed = ranked.filter((seat, at) => at < mostSeatsListed || seat.id === desk.view.civ);
    const lines = listed.map((seat) => {
      const line = this.lines.get(seat.id) ?? new SeatLine(seat);
      this.lines.set(seat.id, line);
      line.show(seat, 1 + ranked.findIndex((other) => scoreOf(other) === scoreOf(seat)));
      return line.element;
    });
    arrange(this.scores, lines);
  }

  /** A model that played it would undo the user's levers, and an autopilot would spend what the user's orders need. */
  private async take(): Promise<void> {
    const seat = this.seats.find(({ id }) => id === Number(this.civ.value));
    const left = desk.view.civ;
    desk.note({ civ: seat?.id ?? 0 });
    if (seat && seat.player !== "none") await seatPlayer(seat, "none");
    if (this.hasAutopilot && left) await setAutopilot(left, "auto");
    if (this.hasAutopilot && seat) await setAutopilot(seat.id, "0");
    await desk.redraw();
  }
}
