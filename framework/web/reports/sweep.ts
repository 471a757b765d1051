// The report of a sweep.
import { type Trace, captioned, plot, refill } from "../common/charts";
import { categoryColour, css } from "../common/colours";
import { card, el, tiles } from "../common/dom";
import { type Maybe, figure, known, medianOf, spaced, within } from "../common/numbers";
import { pageData } from "../common/page";
import { foldingTable, numberCell } from "../common/tables";
import { armsCard } from "./arms";
import type { Sweep } from "./experiment";
import { frame } from "./frame";
import { curvesCard, heatCard } from "./response";

const data = pageData<Sweep>();

const indicesOf = (metric: string) =>
  (data.sensitivity ?? []).filter((each) => each.metric === metric).sort((a, b) => (b.total ?? 0) - (a.total ?? 0));

const shareText = (share: Maybe) => (share === null ? "–" : share.toFixed(2).replace("-0.00", "0.00"));

function indexBar(value: Maybe, low: Maybe, high: Maybe, look: string): HTMLElement {
  const at = (share: Maybe) => 100 * within(share ?? 0, 0, 1);
  const whisker = low !== null && el("i.whisker", { style: `left:${at(low)}%;right:${100 - at(high)}%` });
  return el(
    "td",
    { style: "width:32%" },
    el(
      `div.range.${look}`,
      {},
      el("i.zero", { style: "left:0" }),
      el("i.fill", { style: `width:${at(value)}%` }),
      whisker,
    ),
  );
}

function sensitivityCard(metric: string): HTMLElement | string {
  const indices = indicesOf(metric);
  if (indices.length === 0) return "";
  const title = `What moves ${spaced(metric)}`;
  if (indices.every((each) => each.total === null))
    return card(title, [], el("p.verdict", {}, "Nothing that was varied moves it."));
  if (indices[0].too_noisy) {
    const why = "Every key's total is below the share that luck alone gives. More seeds shrink that share.";
    return card(title, [], el("p.verdict", {}, "Too noisy to rank."), el("p.hint", {}, why));
  }
  const rows = indices.map((each) => [
    el("td", {}, el("b", {}, each.key)),
    indexBar(each.first, each.first_low, each.first_high, "higher"),
    numberCell(shareText(each.first)),
    indexBar(each.total, each.total_low, each.total_high, "lower"),
    numberCell(shareText(each.total), { "data-total": each.key }),
  ]);
  const noise = indices[0].luck ?? 0;
  const luck =
    noise < 0.005
      ? ""
      : ` Luck alone accounts for about ${Math.min(1, noise).toFixed(2)}, and swells every total; more seeds shrink it.`;
  const hint = el(
    "p.hint",
    {},
    `Each key's share of the variance between arms, from 0 to 1, with 95% intervals, from ${indices[0].runs} runs.${luck}`,
  );
  return card(
    title,
    [],
    foldingTable(["key", "alone (first-order)", "", "with its interactions (total)", ""], rows),
    hint,
  );
}

/** Adds the cards that show one metric, under a chooser. */
export function addMetricCards(main: HTMLElement, targets: { metric: string; target: number }[] = []): void {
  const holder = el("div", { style: "display:contents" });
  const show = (metric: string) => {
    const target = targets.find((each) => each.metric === metric)?.target;
    const ranked = indicesOf(metric)
      .filter((each) => !each.too_noisy)
      .map(({ key }) => key);
    refill(holder, sensitivityCard(metric), curvesCard(metric, target), heatCard(metric, ranked));
  };
  const first = targets[0]?.metric ?? data.metrics[0];
  const chips = data.metrics.map((metric) => {
    const radio = { type: "radio", name: "metric", value: metric, change: () => show(metric) };
    return el("label.chip", {}, el("input", { ...radio, checked: metric === first }), spaced(metric));
  });
  main.append(el("div.chips.tabs", { role: "radiogroup", "aria-label": "Metric" }, chips), holder);
  show(first);
}

function histogram(metric: string, values: Maybe[]): HTMLElement {
  const sorted = known(values).sort((a, b) => a - b);
  if (sorted.length === 0) return captioned(spaced(metric), el("p.hint", {}, "No run gave a value."));
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const most = Math.min(20, Math.ceil(2 * Math.sqrt(sorted.length)));
  const step = sorted.every(Number.isInteger) ? Math.ceil((high - low) / most) || 1 : (high - low) / most || 1;
  const counts = Array<number>(Math.round((high - low) / step) + 1).fill(0);
  for (const value of sorted) counts[Math.round((value - low) / step)]++;
  const points = counts.map((y, bin) => ({ x: low + bin * step, y }));
  const bars: Trace = {
    type: "bar",
    label: "seeds",
    data: points,
    backgroundColor: css(categoryColour(1), 0.8),
    categoryPercentage: 1,
    maxBarThickness: 48,
  };
  const options = {
    x: { title: spaced(metric), offset: true },
    y: { title: "seeds", min: 0, ticks: { precision: 0 } },
  };
  const median = medianOf(sorted);
  const aside = el(
    "span.hint",
    {},
    "median ",
    el("output", { "data-median": metric }, figure(median)),
    ` of ${sorted.length} runs`,
  );
  return captioned(spaced(metric), plot(`How ${metric} is spread over the seeds`, [bars], options), aside);
}

function histogramsCard(): HTMLElement {
  const figures = data.metrics.map((metric, at) => histogram(metric, data.spread[at][0]));
  const counted = data.spread[0]?.[0].length < data.seeds ? `the first ${data.spread[0][0].length}` : "all";
  return card(
    "The spread over seeds",
    [],
    tiles(figures, 4),
    el("p.hint", {}, `Each metric at the last turn, on ${counted} seeds.`),
  );
}

export function showSweep(): void {
  const thinned =
    data.arm_count > data.arms.length &&
    `The charts are thinned to ${data.arms.length} of ${data.arm_count} arms; runs.csv has them all.`;
  const main = frame(
    "sweep",
    {
      Varied: data.keys.join(", ") || "nothing",
      Arms: data.arm_count,
      Seeds: data.seeds,
      Runs: data.runs - data.failed,
    },
    [...data.notes, data.missing, thinned],
  );
  if (data.keys.length === 0) main.append(histogramsCard());
  else if (data.metrics.length > 0) addMetricCards(main);
  main.append(armsCard());
}
