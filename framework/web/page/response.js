// How a metric answers to what was varied: curves, and a heat map.
import { card, chooser, data, el, figure, spaced } from "./dom.js";
import { categoryColour, css, rampColour, rampLegend } from "./colours.js";
import { dots, line, plot } from "./charts.js";

const mostBins = 8;

/** Sorts the arms by one key: a bin for each value, or for each stretch of a range. */
function binsOf(key, most = mostBins) {
  const values = [...new Set(data.arms.map((arm) => arm.settings[key]))];
  const numeric = values.every((value) => typeof value === "number");
  if (numeric) values.sort((a, b) => a - b);
  if (!numeric || values.length <= most) {
    const labels = values.map((value) => (numeric ? figure(value, 3) : String(value)));
    return {
      numeric,
      labels,
      places: numeric ? values : [...values.keys()],
      of: (arm) => values.indexOf(arm.settings[key]),
    };
  }
  const step = (values.at(-1) - values[0]) / most;
  const places = Array.from({ length: most }, (_, bin) => values[0] + (bin + 0.5) * step);
  const of = (arm) => Math.min(most - 1, Math.floor((arm.settings[key] - values[0]) / step));
  return { numeric, labels: places.map((place) => figure(place, 3)), places, of };
}

function meanOf(arms, metric) {
  const values = arms.map((arm) => arm.means[metric]).filter((value) => value !== null);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

/** @type {(metric: string, target?: number) => HTMLElement} */
export function curvesCard(metric, target) {
  const figures = data.keys.map((key) => {
    const bins = binsOf(key);
    const points = data.arms.map((arm) => ({
      x: bins.numeric ? arm.settings[key] : bins.of(arm),
      y: arm.means[metric],
    }));
    const means = bins.places.map((place, bin) => {
      const arms = data.arms.filter((arm) => bins.of(arm) === bin);
      const x =
        bins.numeric && arms.length > 0 ? arms.reduce((sum, arm) => sum + arm.settings[key], 0) / arms.length : place;
      return { x, y: meanOf(arms, metric) };
    });
    const sets = [
      line(means, categoryColour(0), { label: "mean", pointRadius: 4, spanGaps: true, showLine: bins.numeric }),
      dots(points, categoryColour(1), { label: "arm" }),
    ];
    const ends = [Math.min, Math.max].map((pick) => ({ x: pick(...points.map(({ x }) => x)), y: target }));
    if (target !== undefined)
      sets.push(line(ends, [27, 36, 48], { label: "target", borderDash: [5, 3], borderWidth: 1 }));
    const x = bins.numeric ? { title: key } : { title: key, labels: bins.labels };
    return plot(`${metric} against ${key}`, sets, { x, y: { title: spaced(metric) }, size: "medium" }).box;
  });
  const hint =
    "A dot for each arm, at its mean over the seeds; the line averages over the other keys." +
    (target === undefined ? "" : " The target is dashed.");
  return card(`Response of ${spaced(metric)}`, [], el("div.halves", {}, figures), el("p.hint", {}, hint));
}

function heatTable(metric, columnKey, rowKey) {
  const most = Math.max(3, Math.min(mostBins, Math.ceil(Math.sqrt(data.arms.length / 4))));
  const [columns, rows] = [columnKey, rowKey].map((key) =>
    binsOf(key, new Set(data.arms.map((arm) => arm.settings[key])).size > mostBins ? most : mostBins),
  );
  const cells = rows.labels.map((_, row) =>
    columns.labels.map((_, column) =>
      meanOf(
        data.arms.filter((arm) => rows.of(arm) === row && columns.of(arm) === column),
        metric,
      ),
    ),
  );
  const [low, high] = [Math.min, Math.max].map((pick) => pick(...cells.flat().filter((mean) => mean !== null)));
  const cell = (mean) => {
    const share = (mean - low) / (high - low) || 0;
    return el(
      "td",
      mean === null ? {} : { style: `background:${css(rampColour(share))};color:${share > 0.55 ? "#000" : "#fff"}` },
      figure(mean, 3),
    );
  };
  const lines = rows.labels
    .map((label, row) => el("tr", {}, el("th", { scope: "row" }, label), cells[row].map(cell)))
    .reverse();
  const foot = el(
    "tr",
    {},
    el("th"),
    columns.labels.map((label) => el("th", { scope: "col" }, label)),
  );
  const grid = el("div.scroll", {}, el("table.heat", {}, lines, foot));
  return [
    el("h3", {}, `↑ ${rowKey}`),
    grid,
    el("div.bar.spread", {}, el("div.legend", {}, rampLegend(low, high)), el("h3", {}, `${columnKey} →`)),
  ];
}

/** @type {(metric: string, ranked: string[]) => HTMLElement | string} `ranked` has the keys that matter most first. */
export function heatCard(metric, ranked) {
  if (data.keys.length < 2) return "";
  const axes = ranked.length < 2 ? [0, 1] : ranked.slice(0, 2).map((key) => data.keys.indexOf(key));
  const holder = el("div", { id: "heat" });
  const show = () => holder.replaceChildren(...heatTable(metric, data.keys[axes[0]], data.keys[axes[1]]));
  const choose = (axis, place) => {
    axes[axis] = place;
    show();
  };
  const choosers = ["Across", "Up"].map((label, axis) =>
    chooser(label, data.keys, (place) => choose(axis, place), axes[axis]),
  );
  show();
  return card(`Heat map of ${spaced(metric)}`, data.keys.length > 2 ? choosers : [], holder);
}
