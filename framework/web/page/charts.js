// Chart.js, set up once.
import { el, figure, pageFont } from "./dom.js";
import { css } from "./colours.js";

const { Chart } = /** @type {any} */ (window);
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.color = "#566273";
Chart.defaults.font.family = pageFont;
Chart.defaults.font.size = 11;
Chart.defaults.plugins.legend.display = false;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** Marks the turn that the slider is at. */
const cursor = {
  id: "cursor",
  afterDatasetsDraw(chart) {
    if (chart.cursor === undefined) return;
    const { top, bottom } = chart.chartArea;
    chart.ctx.fillStyle = "#1b2430";
    chart.ctx.fillRect(chart.scales.x.getPixelForValue(chart.cursor) - 0.5, top, 1.5, bottom - top);
  },
};

/** @param {Record<string, any>} [more] */
function axis({ title, labels, ...more } = {}) {
  const callback = (value) => (labels ? (labels[value] ?? "") : compact.format(value));
  const ticks = {
    maxTicksLimit: labels ? 30 : 6,
    callback,
    ...(labels && { stepSize: 1, includeBounds: false }),
    ...more.ticks,
  };
  const ends = labels && { min: -0.5, max: labels.length - 0.5, afterBuildTicks: wholeTicks(labels) };
  const grid = { color: "#eef1f5", drawBorder: false };
  return { type: "linear", grid, title: { display: Boolean(title), text: title }, ...ends, ...more, ticks };
}

const wholeTicks = (labels) => (scale) => {
  scale.ticks = labels.map((_, value) => ({ value }));
};

/**
 * @param {string} label What it shows, for those who cannot see it.
 * @param {any[]} datasets
 * @param {{x?: object, y?: object, size?: string, clicked?: (x: number) => void}} [options]
 */
export function plot(label, datasets, { x, y, size, clicked } = {}) {
  const canvas = el("canvas", { role: "img", "aria-label": label });
  const box = el(size ? `div.plot.${size}` : "div.plot", {}, canvas);
  const callbacks = {
    title: ([{ raw }]) => raw.title ?? (x?.labels ? "" : `${x?.title ?? "turn"} ${figure(raw.x)}`),
    label: ({ dataset, raw }) => ` ${dataset.label ?? ""} ${figure(raw.y)}`,
  };
  const heights = datasets.flatMap((set) => set.data.map((point) => point.y)).filter((height) => height !== null);
  const isFlat = heights.every((height) => height === heights[0]);
  const floor = isFlat && heights[0] >= 0 ? { min: 0, suggestedMax: heights[0] || 1 } : {};
  const options = {
    scales: { x: axis(x), y: axis({ ...floor, ...y }) },
    interaction: { mode: "nearest", intersect: false },
    plugins: { tooltip: { callbacks } },
    onClick: (event) => clicked?.(chart.scales.x.getValueForPixel(event.x)),
  };
  const chart = new Chart(canvas, { type: "scatter", data: { datasets }, options, plugins: [cursor] });
  return { box, chart };
}

/** @type {(points: {x: number, y: number}[], colour: number[], more?: object) => object} */
export function line(points, colour, more = {}) {
  const look = { borderColor: css(colour), backgroundColor: css(colour), borderWidth: 2, pointRadius: 0 };
  return { data: points, showLine: true, ...look, ...more };
}

/** @type {(points: {x: number, y: number}[], colour: number[], more?: object) => object} */
export function dots(points, colour, more = {}) {
  return { data: points, backgroundColor: css(colour, 0.6), borderWidth: 0, pointRadius: 3, ...more };
}

/**
 * A line in its band.
 * @param {number[][]} points Each is x, mean, low, high.
 * @param {number[]} colour
 * @param {object} [more]
 * @param {number} [least] By default, what is never negative does not seem to be where its band is wide.
 */
export function banded(points, colour, more = {}, least = points.every((point) => point[1] >= 0) ? 0 : -Infinity) {
  const column = (at) =>
    points.map((point) => ({ x: point[0], y: point[at] === null ? null : Math.max(least, point[at]) }));
  return [
    line(column(1), colour, more),
    line(column(2), colour, { borderWidth: 0, label: "low" }),
    line(column(3), colour, { borderWidth: 0, label: "high", fill: "-1", backgroundColor: css(colour, 0.18) }),
  ];
}

/** @type {(title: string, box: Element, aside?: Element) => HTMLElement} */
export const captioned = (title, box, aside) =>
  el("figure", {}, el("figcaption", {}, el("h3", {}, title), aside ?? null), box);

/** Frees the charts in an element, and fills it anew. @type {(parent: Element, ...content: any[]) => void} */
export function refill(parent, ...content) {
  for (const canvas of parent.querySelectorAll("canvas")) Chart.getChart(canvas)?.destroy();
  parent.replaceChildren(...content.flat());
}
