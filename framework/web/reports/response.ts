// How a metric answers to what was varied: curves, and a heat map.
import { dashed, dots, line, plot } from "../common/charts";
import { categoryColour, css, rampColour, rampLegend } from "../common/colours";
import { card, el, fill, offer } from "../common/dom";
import { type Maybe, figure, known, spaced } from "../common/numbers";
import { pageData } from "../common/page";
import type { SweptArm, Sweep } from "./experiment";

interface Bins {
  numeric: boolean;
  labels: string[];
  places: number[];
  of(arm: SweptArm): number;
}

const data = pageData<Sweep>();

const mostBins = 8;

/** Sorts the arms by one key: a bin for each value, or for each stretch of a range. */
function binsOf(key: string, most = mostBins): Bins {
  const values = [...new Set(data.arms.map((arm) => arm.settings[key]))];
  const placeOf = (arm: SweptArm) => values.indexOf(arm.settings[key]);
  if (!values.every((value) => typeof value === "number"))
    return { numeric: false, labels: values.map(String), places: [...values.keys()], of: placeOf };
  values.sort((a, b) => a - b);
  const numeric = (places: number[], of: Bins["of"]) => ({
    numeric: true,
    labels: places.map((place) => figure(place, 3)),
    places,
    of,
  });
  if (values.length <= most) return numeric(values, placeOf);
  const step = (values[values.length - 1] - values[0]) / most;
  return numeric(
    Array.from({ length: most }, (_, bin) => values[0] + (bin + 0.5) * step),
    (arm) => Math.min(most - 1, Math.floor((Number(arm.settings[key]) - values[0]) / step)),
  );
}

function meanOf(arms: SweptArm[], metric: string): Maybe {
  const values = known(arms.map((arm) => arm.means[metric]));
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

export function curvesCard(metric: string, target?: number): HTMLElement {
  const figures = data.keys.map((key) => {
    const bins = binsOf(key);
    const points = data.arms.map((arm) => ({
      x: bins.numeric ? Number(arm.settings[key]) : bins.of(arm),
      y: arm.means[metric],
    }));
    const means = bins.places.map((place, bin) => {
      const arms = data.arms.filter((arm) => bins.of(arm) === bin);
      const x =
        bins.numeric && arms.length > 0
          ? arms.reduce((sum, arm) => sum + Number(arm.settings[key]), 0) / arms.length
          : place;
      return { x, y: meanOf(arms, metric) };
    });
    const sets = [
      line(means, categoryColour(0), { label: "mean", pointRadius: 4, spanGaps: true, showLine: bins.numeric }),
      dots(points, categoryColour(1), { label: "arm" }),
    ];
    const ends = [Math.min, Math.max].map((pick) => ({ x: pick(...points.map(({ x }) => x)), y: target ?? null }));
    if (target !== undefined) sets.push(dashed(ends, "target"));
    const x = bins.numeric ? { title: key } : { title: key, labels: bins.labels };
    return plot(`${metric} against ${key}`, sets, { x, y: { title: spaced(metric) }, size: "medium" });
  });
  const hint =
    "A dot for each arm, at its mean over the seeds; the line averages over the other keys." +
    (target === undefined ? "" : " The target is dashed.");
  return card(`Response of ${spaced(metric)}`, [], el("div.halves", {}, figures), el("p.hint", {}, hint));
}

function heatTable(metric: string, columnKey: string, rowKey: string): HTMLElement[] {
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
  const [low, high] = [Math.min, Math.max].map((pick) => pick(...known(cells.flat())));
  const cell = (mean: Maybe) => {
    const share = ((mean ?? low) - low) / (high - low) || 0;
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

/** `ranked` has the keys that matter most first. */
export function heatCard(metric: string, ranked: string[]): HTMLElement | string {
  if (data.keys.length < 2) return "";
  let axes = (ranked.length < 2 ? data.keys : ranked).slice(0, 2);
  const holder = el("div", { id: "heat" });
  const show = () => {
    selects.forEach((select, axis) => (select.value = axes[axis]));
    fill(holder, heatTable(metric, axes[0], axes[1]));
  };
  /** Choosing the other axis's key swaps the two. */
  const choose = (axis: number): void => {
    const key = selects[axis].value;
    axes = key === axes[1 - axis] ? [axes[1], axes[0]] : axes.with(axis, key);
    show();
  };
  const selects = [0, 1].map((axis) => el("select", { change: () => choose(axis) }));
  for (const select of selects)
    offer(
      select,
      data.keys.map((key) => [key]),
    );
  show();
  const choosers = ["Across", "Up"].map((label, axis) => el("label", {}, label, selects[axis]));
  return card(`Heat map of ${spaced(metric)}`, data.keys.length > 2 && choosers, holder);
}
