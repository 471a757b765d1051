// The charts of a game, which follow the slider.
import { type Axis, Plot, type Point, type Trace, captioned, line, refill } from "../common/charts";
import { categoryColour, css, grey, swatch } from "../common/colours";
import { card, el, fill, offer, setText, tiles } from "../common/dom";
import { figure, spaced } from "../common/numbers";
import { oneAtATime } from "../common/pacing";
import { type History, type Metrics, fieldCalled, isQuantity, keyOf, placeAt, rowName } from "./history";

const mostCivsDrawn = 12;

type Seek = (turn: number) => unknown;

const turnAxis = (first: number, last: number): Axis => ({
  min: first,
  max: Math.max(last, first + 1),
  ticks: { precision: 0, maxRotation: 0 },
});

/** Tells Chart.js that the points need no parsing or sorting. */
const inOrder = (trace: Trace): Trace => ({ ...trace, parsing: false });

/** A history to compare with, which is drawn faintly. */
export interface Ghost {
  label: string;
  metrics: Metrics;
}

const valuesOf = (metrics: Metrics, name: string) => metrics.series.find((each) => each.name === name)?.values ?? [];

const pointsOf = (metrics: Metrics, name: string): Point[] =>
  valuesOf(metrics, name).map((y, at) => ({ x: metrics.turns[at], y }));

function isInWindow(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export class MetricCharts {
  private readonly holder = el("div");
  private readonly legend = el("div.legend");
  readonly element = card("Metrics", this.legend, this.holder);
  private charts: { name: string; plot: Plot; now: HTMLElement; ghostly: HTMLElement; drawn?: Metrics }[] = [];
  private metrics: Metrics = { turns: [], series: [] };
  private ghost?: Ghost;

  constructor(private readonly seek: Seek) {}

  /** @param all Whether to draw also the charts that are out of the window. */
  show({ metrics, first, last }: History, ghost?: Ghost, all = true): void {
    if (ghost?.metrics !== this.ghost?.metrics) for (const chart of this.charts) chart.drawn = undefined;
    Object.assign(this, { metrics, ghost });
    this.element.hidden = metrics.series.length === 0;
    if (metrics.series.map(({ name }) => name).join() !== this.charts.map(({ name }) => name).join()) this.build();
    const colour = categoryColour(1);
    const axes = { x: turnAxis(first, Math.max(last, ghost?.metrics.turns.at(-1) ?? 0)), y: { beginAtZero: true } };
    const due = this.charts.filter(({ plot, drawn }) => drawn !== metrics && (all || isInWindow(plot.box)));
    for (const chart of due) {
      const { name, plot } = Object.assign(chart, { drawn: metrics });
      const traces = [
        line(pointsOf(metrics, name), colour, { label: name, fill: "origin", backgroundColor: css(colour, 0.1) }),
      ];
      if (ghost)
        traces.push(
          line(pointsOf(ghost.metrics, name), grey, { label: ghost.label, borderDash: [4, 3], borderWidth: 1.5 }),
        );
      plot.redraw(traces.map(inOrder), axes);
    }
    fill(this.legend, ghost && el("span", {}, el("i.dashes"), ghost.label));
  }

  follow(turn: number): void {
    for (const { name, plot, now, ghostly } of this.charts) {
      const textIn = (metrics: Metrics) => figure(valuesOf(metrics, name)[placeAt(metrics.turns, turn)]);
      const ghost = this.ghost?.metrics;
      setText(now, textIn(this.metrics));
      setText(ghostly, ghost && turn <= (ghost.turns.at(-1) ?? -1) ? textIn(ghost) : "");
      plot.pointAt(turn);
    }
  }

  private build(): void {
    this.charts = this.metrics.series.map(({ name, doc }) => ({
      name,
      plot: new Plot(`${name} by turn`, [], { size: "small", clicked: this.seek }),
      now: el("output", { "data-metric": name, title: doc, "aria-live": "off" }),
      ghostly: el("span.hint.ghostly", { "data-ghost": name }),
    }));
    refill(
      this.holder,
      tiles(this.charts.map(({ name, plot, now, ghostly }) => captioned(spaced(name), plot.box, [ghostly, now]))),
    );
  }
}

/** Any quantity of the civs that reach the highest values. */
export class CivsChart {
  private readonly update = oneAtATime(() => this.draw());
  private readonly choice = el("select", { change: () => this.update() });
  private readonly holder = el("div", { id: "civs" });
  private readonly legend = el("div.legend");
  readonly element = card("The civs", el("label", {}, "Field", this.choice), this.holder);
  private history?: History;
  private drawn?: { key: string; plot: Plot };
  private turn = 0;

  constructor(private readonly seek: Seek) {}

  show(history: History): Promise<void> {
    const fields = history.fields.filter((field) => field.table === "civ" && isQuantity(field));
    const isNew = !fields.some((field) => keyOf(field) === this.choice.value);
    offer(
      this.choice,
      fields.map((field) => [keyOf(field), spaced(field.name)]),
    );
    if (isNew && fieldCalled(history, "civ.pop")) this.choice.value = "civ.pop";
    this.element.hidden = fields.length === 0;
    this.history = history;
    return this.update();
  }

  follow(turn: number): void {
    this.turn = turn;
    this.drawn?.plot.pointAt(turn);
  }

  private async draw(): Promise<void> {
    const { history } = this;
    const field = history && fieldCalled(history, this.choice.value);
    if (!history || !field) return;
    const peakOf = (points: Point[]) => points.reduce((peak, { y }) => Math.max(peak, Math.abs(y || 0)), 0);
    const civs = [...(await history.civSeries(field))]
      .map(([id, points]) => ({
        points,
        peak: peakOf(points),
        colour: categoryColour(id - 1),
        label: rowName(history, "civ", id),
      }))
      .sort((a, b) => b.peak - a.peak)
      .slice(0, mostCivsDrawn);
    if (this.drawn?.key !== keyOf(field)) {
      const plot = new Plot(`${field.name} of each civ by turn`, [], { size: "tall", clicked: this.seek });
      refill(this.holder, plot.box, this.legend);
      this.drawn = { key: keyOf(field), plot };
    }
    const traces: Trace[] = civs.map(({ points, colour, label }) => inOrder(line(points, colour, { label })));
    this.drawn.plot.redraw(traces, { x: turnAxis(history.first, history.last), y: { title: field.unit } });
    fill(
      this.legend,
      civs.map(({ colour, label }) => swatch(colour, label)),
    );
    this.follow(this.turn);
  }
}
