// The reports of a sweep and of a tuning.
import { card, data, el, figure, foldingTable, frame, numberCell, spaced, table, tiles } from "./dom.js";
import { categoryColour, css } from "./colours.js";
import { captioned, dots, line, plot, refill } from "./charts.js";
import { curvesCard, heatCard } from "./response.js";

const indicesOf = (metric) =>
  (data.sensitivity ?? []).filter((each) => each.metric === metric).sort((a, b) => b.total - a.total);

const shareText = (share) => (share === null ? "–" : share.toFixed(2).replace("-0.00", "0.00"));

function indexBar(value, low, high, look) {
  const at = (share) => 100 * Math.max(0, Math.min(1, share));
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

function sensitivityCard(metric) {
  const indices = indicesOf(metric);
  if (indices.length === 0) return "";
  const title = `What moves ${spaced(metric)}`;
  if (indices.every((each) => each.total === null))
    return card(title, [], el("p.verdict", {}, "Nothing that was varied moves it."));
  const rows = indices.map((each) => [
    el("td", {}, el("b", {}, each.key)),
    indexBar(each.first, each.first_low, each.first_high, "higher"),
    numberCell(shareText(each.first)),
    indexBar(each.total, each.total_low, each.total_high, "lower"),
    numberCell(shareText(each.total), { "data-total": each.key }),
  ]);
  const luck =
    indices[0].luck < 0.005
      ? ""
      : ` Luck alone accounts for about ${Math.min(1, indices[0].luck).toFixed(2)}, and swells every total; more seeds shrink it.`;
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
function addMetricCards(main, targets = []) {
  const holder = el("div", { style: "display:contents" });
  const show = (metric) => {
    const target = targets.find((each) => each.metric === metric)?.target;
    const ranked = indicesOf(metric).map(({ key }) => key);
    refill(holder, sensitivityCard(metric), curvesCard(metric, target), heatCard(metric, ranked));
  };
  const first = targets[0]?.metric ?? data.metrics[0];
  const chips = data.metrics.map((metric) => {
    const radio = { type: "radio", name: "metric", value: metric, change: () => show(metric) };
    return el("label.chip", {}, el("input", metric === first ? { ...radio, checked: "" } : radio), spaced(metric));
  });
  main.append(el("div.chips.tabs", { role: "radiogroup", "aria-label": "Metric" }, chips), holder);
  show(first);
}

function armsCard() {
  const mostListed = 100;
  const rows = data.arms.map((arm) => [
    ...data.keys.map((key) => arm.settings[key]),
    ...data.metrics.map((metric) => arm.means[metric]),
  ]);
  const holder = el("div", { id: "arms" });
  const cell = (value, runs = data.seeds) => {
    if (typeof value === "string") return value;
    return numberCell(figure(value) + (runs < data.seeds ? ` [${runs} of ${data.seeds} runs]` : ""));
  };
  const runsOf = new Map(rows.map((row, arm) => [row, data.arms[arm].runs]));
  const show = (sortedBy = -1, sign = 1) => {
    const order = (a, b) => sign * (Number(a[sortedBy] > b[sortedBy]) - Number(a[sortedBy] < b[sortedBy]));
    const heading = (name, at) => {
      const click = () => show(at, at === sortedBy ? -sign : -1);
      return el("button", { click, title: "Sort" }, name, at === sortedBy && (sign > 0 ? " ↑" : " ↓"));
    };
    const listed = [...rows].sort(order).slice(0, mostListed);
    holder.replaceChildren(
      table(
        [...data.keys, ...data.metrics.map(spaced)].map(heading),
        listed.map((row) => row.map((value, at) => cell(value, runsOf.get(row)[data.metrics[at - data.keys.length]]))),
      ),
    );
    holder.querySelectorAll("button")[sortedBy]?.focus();
  };
  show();
  const more =
    rows.length > mostListed ? `The first ${mostListed} of ${rows.length} arms; runs.csv has every run. ` : "";
  return card(
    "Means over the seeds",
    [],
    holder,
    rows.length > 1 && el("p.hint", {}, `${more}Choose a heading to sort by it.`),
  );
}

function histogram(metric, values) {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  if (known.length === 0) return captioned(spaced(metric), el("p.hint", {}, "No run gave a value."));
  const [low, high] = [known[0], known.at(-1)];
  const most = Math.min(20, Math.ceil(2 * Math.sqrt(known.length)));
  const step = known.every(Number.isInteger) ? Math.ceil((high - low) / most) || 1 : (high - low) / most || 1;
  const counts = Array(Math.round((high - low) / step) + 1).fill(0);
  for (const value of known) counts[Math.round((value - low) / step)]++;
  const points = counts.map((y, bin) => ({ x: low + bin * step, y }));
  const bars = {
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
  const median = (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2;
  const aside = el(
    "span.hint",
    {},
    "median ",
    el("output", { "data-median": metric }, figure(median)),
    ` of ${known.length} runs`,
  );
  return captioned(spaced(metric), plot(`How ${metric} is spread over the seeds`, [bars], options).box, aside);
}

function histogramsCard() {
  const figures = data.metrics.map((metric, at) => histogram(metric, data.spread[at][0]));
  const counted = data.spread[0]?.[0].length < data.seeds ? `the first ${data.spread[0][0].length}` : "all";
  return card(
    "The spread over seeds",
    [],
    tiles(figures, 4),
    el("p.hint", {}, `Each metric at the last turn, on ${counted} seeds.`),
  );
}

export function showSweep() {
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

function progressCard({ misses }) {
  const tried = misses.map((y, at) => ({ x: at + 1, y: y !== null && y < 1e6 ? 100 * y : null }));
  const best = [];
  for (const { x, y } of tried) if (y !== null) best.push({ x, y: Math.min(y, best.at(-1)?.y ?? y) });
  const sets = [
    line(best, categoryColour(0), { label: "best so far", stepped: true }),
    dots(tried, categoryColour(1), { label: "miss", pointRadius: 4 }),
  ];
  const { box } = plot("The miss of each try", sets, {
    x: { title: "try", bounds: "data", ticks: { precision: 0 } },
    y: { title: "miss, % of the target", min: 0 },
  });
  return card(
    "The search",
    [],
    box,
    el("p.hint", {}, "A dot for each setting that was tried; the line is the best so far."),
  );
}

export function showTuning() {
  const { tuning } = data;
  const winner = Object.entries(tuning.best)
    .map(([key, value]) => `${key} = ${value}`)
    .join(", ");
  const verdict = {
    met: `${winner} meets the targets on seeds that the search had not seen.`,
    undecided: `${winner} is the nearest, but the runs do not show whether it meets the targets.`,
    missed: `The nearest is ${winner}, and it misses the targets.`,
  }[tuning.verdict];
  const look = { met: "higher", undecided: "undecided", missed: "lower" };
  const rows = tuning.targets.map((each) => [
    el("td", {}, el("b", {}, spaced(each.metric))),
    numberCell(`${figure(each.target)} ±${figure(each.tolerance)}`),
    numberCell(figure(each.searched)),
    numberCell(figure(each.unseen), { "data-unseen": each.metric }),
    numberCell(`${figure(each.ci_low)} to ${figure(each.ci_high)}`),
    numberCell(`${each.searched_runs} and ${each.unseen_runs}`),
    el("td.middle", {}, el(`b.${look[each.verdict]}`, {}, each.words)),
  ]);
  const main = frame(
    "tuning",
    { Varied: data.keys.join(", "), Tries: data.arms.length, Seeds: data.seeds, Runs: data.runs - data.failed },
    [...data.notes, data.missing],
  );
  const checks = foldingTable(
    ["metric", "target", "in the search", "on unseen seeds", "95% interval", "runs", "verdict"],
    rows,
  );
  main.append(card("Verdict", [], el("p.verdict", {}, verdict), checks), progressCard(tuning));
  addMetricCards(main, tuning.targets);
  main.append(armsCard());
}
