// Chart.js, set up once.
import {
  BarController,
  BarElement,
  Chart,
  type ChartDataset,
  Filler,
  LineElement,
  LinearScale,
  type Plugin,
  PointElement,
  type Scale,
  ScatterController,
  Tooltip,
  type TooltipItem,
} from "chart.js";
import { css, grey, ink } from "./colours";
import { type Child, el, fill } from "./dom";
import { type Maybe, figure } from "./numbers";
import { type Colour, pageFont } from "./page";

Chart.register(BarController, BarElement, Filler, LineElement, LinearScale, PointElement, ScatterController, Tooltip);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: css(grey) });
Object.assign(Chart.defaults.font, { family: pageFont, size: 11 });
Object.assign(window, { Chart }); // so that a script can read the figures off a chart

export interface Point {
  x: number;
  y: Maybe;
  /** Of its tooltip. */
  title?: string;
}
export type Trace = ChartDataset<"scatter" | "bar", Point[]>;
type Look = Partial<ChartDataset<"scatter", Point[]>>;

export interface Axis {
  title?: string;
  /** For an axis of kinds, which stand at 0, 1, 2... */
  labels?: string[];
  min?: number;
  max?: number;
  suggestedMax?: number;
  beginAtZero?: boolean;
  offset?: boolean;
  bounds?: "data";
  ticks?: { precision: number; maxRotation?: number };
}

export interface Axes {
  x?: Axis;
  y?: Axis;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

function scaleOf({ title, labels, ...more }: Axis = {}) {
  const callback = (value: number | string) => (labels ? (labels[Number(value)] ?? "") : compact.format(Number(value)));
  const ticks = {
    maxTicksLimit: labels ? 30 : 6,
    callback,
    ...(labels && { stepSize: 1, includeBounds: false }),
    ...more.ticks,
  };
  const ends = labels && {
    min: -0.5,
    max: labels.length - 0.5,
    afterBuildTicks: (scale: Scale) => Object.assign(scale, { ticks: labels.map((_, value) => ({ value })) }),
  };
  const grid = { color: "#eef1f5", drawBorder: false };
  return { type: "linear" as const, grid, title: { display: Boolean(title), text: title }, ...ends, ...more, ticks };
}

/** A flat line is drawn above a floor of 0. */
function scalesFor(traces: Trace[], { x, y }: Axes) {
  const heights = traces.flatMap((trace) => trace.data.map((point) => point.y)).filter((height) => height !== null);
  const isFlat = heights.every((height) => height === heights[0]);
  const floor = isFlat && heights[0] >= 0 ? { min: 0, suggestedMax: heights[0] || 1 } : {};
  return { x: scaleOf(x), y: scaleOf({ ...floor, ...y }) };
}

interface PlotOptions extends Axes {
  size?: "small" | "medium" | "tall";
  clicked?: (x: number) => unknown;
}

export class Plot {
  readonly box: HTMLElement;
  private readonly chart: Chart<"scatter" | "bar", Point[]>;
  /** An element, so that moving it redraws nothing. */
  private readonly cursor = el("i.cursor", { hidden: true });
  private cursorAt?: number;
  private scales = "";

  /** @param label What it shows, for those who cannot see it. */
  constructor(label: string, traces: Trace[], { x, y, size, clicked }: PlotOptions = {}) {
    const canvas = el("canvas", { role: "img", "aria-label": label });
    this.box = el(size ? `div.plot.${size}` : "div.plot", {}, canvas, this.cursor);
    type Item = TooltipItem<"scatter" | "bar">;
    const pointOf = (item: Item) => item.raw as Point;
    const callbacks = {
      title: ([item]: Item[]) =>
        pointOf(item).title ?? (x?.labels ? "" : `${x?.title ?? "turn"} ${figure(pointOf(item).x)}`),
      label: (item: Item) => ` ${item.dataset.label ?? ""} ${figure(pointOf(item).y)}`,
    };
    const follower: Plugin = { id: "cursor", afterUpdate: (chart) => this.placeCursor(chart) };
    this.chart = new Chart<"scatter" | "bar", Point[]>(canvas, {
      type: "scatter",
      data: { datasets: traces },
      options: {
        scales: scalesFor(traces, { x, y }),
        interaction: { mode: "nearest", intersect: false },
        plugins: { tooltip: { callbacks } },
        onClick: (event) => clicked?.(this.chart.scales.x.getValueForPixel(event.x ?? 0) ?? 0),
      },
      plugins: [follower],
    });
  }

  /** Chart.js starts afresh on any object that is new to it, so those that it knows are kept. */
  redraw(traces: Trace[], axes: Axes): void {
    const known = this.chart.data.datasets;
    const isKnown = (trace: Trace, at: number) =>
      known[at]?.label === trace.label && known[at].borderColor === trace.borderColor;
    this.chart.data.datasets = traces.map((trace, at) =>
      isKnown(trace, at) ? Object.assign(known[at], trace) : trace,
    );
    const scales = scalesFor(traces, axes);
    if (JSON.stringify(scales) !== this.scales) this.chart.options.scales = scales;
    this.scales = JSON.stringify(scales);
    this.chart.update("none");
  }

  /** Marks a place on the x axis. */
  pointAt(x: number): void {
    this.cursorAt = x;
    this.placeCursor(this.chart);
  }

  private placeCursor({ scales, chartArea }: Pick<Chart, "scales" | "chartArea">): void {
    if (this.cursorAt === undefined || !chartArea) return;
    const left = Math.min(chartArea.right, scales.x.getPixelForValue(this.cursorAt));
    this.cursor.style.cssText = `left:${left}px;top:${chartArea.top}px;height:${chartArea.bottom - chartArea.top}px`;
    this.cursor.hidden = false;
  }
}

export const plot = (label: string, traces: Trace[], options?: PlotOptions): HTMLElement =>
  new Plot(label, traces, options).box;

export function line(points: Point[], colour: Colour, more: Look = {}): Trace {
  const look = { borderColor: css(colour), backgroundColor: css(colour), borderWidth: 2, pointRadius: 0 };
  return { data: points, showLine: true, ...look, ...more };
}

/** A level to compare with. */
export const dashed = (points: Point[], label: string): Trace =>
  line(points, ink, { label, borderDash: [5, 3], borderWidth: 1 });

export function dots(points: Point[], colour: Colour, more: Look = {}): Trace {
  return { data: points, backgroundColor: css(colour, 0.6), borderWidth: 0, pointRadius: 3, ...more };
}

export type Band = [x: number, mean: Maybe, low: Maybe, high: Maybe];

/**
 * A line in its band.
 * @param least By default, what is never negative does not seem to be where its band is wide.
 */
export function banded(points: Band[], colour: Colour, more: Look = {}, least?: number): Trace[] {
  const floor = least ?? (points.every(([, mean]) => (mean ?? 0) >= 0) ? 0 : -Infinity);
  const column = (at: number) => points.map(({ 0: x, [at]: y }) => ({ x, y: y === null ? null : Math.max(floor, y) }));
  return [
    line(column(1), colour, more),
    line(column(2), colour, { borderWidth: 0, label: "low" }),
    line(column(3), colour, { borderWidth: 0, label: "high", fill: "-1", backgroundColor: css(colour, 0.18) }),
  ];
}

export const captioned = (title: string, box: Element, aside?: Child): HTMLElement =>
  el("figure", {}, el("figcaption", {}, el("h3", {}, title), aside), box);

/** Frees the charts in an element, and fills it anew. */
export function refill(parent: Element, ...content: Child[]): void {
  for (const canvas of parent.querySelectorAll("canvas")) Chart.getChart(canvas)?.destroy();
  fill(parent, content);
}
