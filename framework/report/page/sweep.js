// The reports of a sweep and of a tuning.
import { card, chooser, data, el, figure, frame, spaced, table } from "./dom.js";
import { categoryColour } from "./colours.js";
import { dots, line, plot, refill } from "./charts.js";
import { spreadCard } from "./compare.js";
import { curvesCard, heatCard } from "./response.js";

const indicesOf = (metric) => (data.sensitivity ?? []).filter((each) => each.metric === metric).sort((a, b) => b.total - a.total);

function indexBar(value, low, high, look) {
  const at = (share) => 100 * Math.max(0, Math.min(1, share));
  const whisker = low !== null && el("i.whisker", { style: `left:${at(low)}%;right:${100 - at(high)}%` });
  return el("td", { style: "width:32%" }, el(`div.range.${look}`, {}, el("i.zero", { style: "left:0" }), el("i.fill", { style: `width:${at(value)}%` }), whisker));
}

function sensitivityCard(metric) {
  const indices = indicesOf(metric);
  if (indices.length === 0) return "";
  const rows = indices.map((each) => [
    el("td", {}, el("b", {}, each.key)),
    indexBar(each.first, each.first_low, each.first_high, "higher"),
    each.first?.toFixed(2) ?? "–",
    indexBar(each.total, each.total_low, each.total_high, "lower"),
    el("td", { "data-total": each.key }, each.total?.toFixed(2) ?? "–"),
  ]);
  const luck = indices[0].luck === null ? "" : ` Luck alone accounts for about ${Math.min(1, indices[0].luck).toFixed(2)}, and swells every total; more seeds shrink it.`;
  const hint = el("p.hint", {}, `Each key's share of the variance between arms, from 0 to 1, with 95% intervals.${luck}`);
  return card(`What moves ${spaced(metric)}`, [], table(["key", "alone (first-order)", "", "with its interactions (total)", ""], rows), hint);
}

/** Adds the cards that show one metric, under a chooser. */
function addMetricCards(main, targets = []) {
  const holder = el("div", { style: "display:contents" });
  const show = (place) => {
    const metric = data.metrics[place];
    refill(holder, sensitivityCard(metric), curvesCard(metric, targets.find((each) => each.metric === metric)?.target), heatCard(metric));
  };
  const first = Math.max(0, data.metrics.indexOf(targets[0]?.metric));
  main.append(el("div.card.timeline", {}, chooser("Metric", data.metrics.map(spaced), show, first)), holder);
  show(first);
}

function armsCard() {
  const mostListed = 100;
  const rows = data.arms.slice(0, mostListed).map((arm) => [...data.keys.map((key) => String(arm.settings[key])), ...data.metrics.map((metric) => figure(arm.means[metric]))]);
  const more = data.arms.length > mostListed ? `The first ${mostListed} arms; runs.csv has every run.` : "";
  const content = el("div", { id: "arms", tabindex: 0, style: "max-height:420px;overflow:auto" }, table([...data.keys, ...data.metrics.map(spaced)], rows));
  return card("Means over the seeds", [], content, el("p.hint", {}, more));
}

export function showSweep() {
  const thinned = data.arm_count > data.arms.length && `The charts are thinned to ${data.arms.length} of ${data.arm_count} arms; runs.csv has them all.`;
  const main = frame("sweep", { Varied: data.keys.join(", ") || "nothing", Arms: data.arm_count, Seeds: data.seeds, Runs: data.runs - data.failed }, [data.missing, thinned]);
  if (data.keys.length === 0) main.append(spreadCard([""]));
  else if (data.metrics.length > 0) addMetricCards(main);
  main.append(armsCard());
}

function progressCard({ misses }) {
  const tried = misses.map((y, at) => ({ x: at + 1, y: y < 1e6 ? 100 * y : null }));
  const best = tried.map(({ x }) => ({ x, y: 100 * Math.min(...misses.slice(0, x)) }));
  const sets = [line(best, categoryColour(0), { label: "best so far", stepped: true }), dots(tried, categoryColour(1), { label: "miss", pointRadius: 4 })];
  const { box } = plot("The miss of each try", sets, { x: { title: "try", bounds: "data" }, y: { title: "miss, % of the target", min: 0 } });
  return card("The search", [], box, el("p.hint", {}, "A dot for each setting that was tried; the line is the best so far."));
}

export function showTuning() {
  const { tuning } = data;
  const winner = Object.entries(tuning.best).map(([key, value]) => `${key} = ${value}`).join(", ");
  const verdict = tuning.met ? `${winner} meets the targets on seeds that the search had not seen.` : `Nothing that was tried meets the targets. The nearest is ${winner}.`;
  const rows = tuning.targets.map((each) => [
    el("td", {}, el("b", {}, spaced(each.metric))),
    figure(each.target),
    figure(each.searched),
    el("td", { "data-unseen": each.metric }, figure(each.unseen)),
    `${figure(each.ci_low)} to ${figure(each.ci_high)}`,
    el(each.met ? "td.higher" : "td.lower", {}, each.met ? "met" : "missed"),
  ]);
  const main = frame("tuning", { Varied: data.keys.join(", "), Tries: data.arms.length, Seeds: data.seeds, Runs: data.runs - data.failed }, [data.missing]);
  const checks = table(["metric", "target", "in the search", "on unseen seeds", "95% interval", "verdict"], rows);
  main.append(card("Verdict", [], el("p.verdict", {}, verdict), checks), progressCard(tuning));
  addMetricCards(main, tuning.targets);
  main.append(armsCard());
}
