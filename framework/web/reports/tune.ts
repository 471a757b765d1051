// The report of a tuning.
import { dots, line, plot } from "../common/charts";
import { categoryColour } from "../common/colours";
import { card, el, hint } from "../common/dom";
import { type Maybe, figure, spaced } from "../common/numbers";
import { pageData } from "../common/page";
import { foldingTable, numberCell } from "../common/tables";
import { armsCard } from "./arms";
import type { Settings, Sweep } from "./experiment";
import { frame } from "./frame";
import { addMetricCards } from "./sweep";

type Verdict = "met" | "undecided" | "missed";

interface Target extends Record<"searched" | "unseen" | "ci_low" | "ci_high", Maybe> {
  metric: string;
  target: number;
  tolerance: number;
  searched_runs: number;
  unseen_runs: number;
  verdict: Verdict;
  words: string;
}

interface Tuning {
  verdict: Verdict;
  best: Settings;
  targets: Target[];
  misses: Maybe[];
}

const data = pageData<Sweep & { tuning: Tuning }>();

function progressCard({ misses }: Tuning): HTMLElement {
  const tried = misses.map((y, at) => ({ x: at + 1, y: y !== null && y < 1e6 ? 100 * y : null }));
  const best: { x: number; y: number }[] = [];
  for (const { x, y } of tried) if (y !== null) best.push({ x, y: Math.min(y, best.at(-1)?.y ?? y) });
  const sets = [
    line(best, categoryColour(0), { label: "best so far", stepped: true }),
    dots(tried, categoryColour(1), { label: "miss", pointRadius: 4 }),
  ];
  const box = plot("The miss of each try", sets, {
    x: { title: "try", bounds: "data", ticks: { precision: 0 } },
    y: { title: "miss, % of the target", min: 0 },
  });
  return card("The search", [], box, hint("A dot for each setting that was tried; the line is the best so far."));
}

function verdictCard({ best, verdict, targets }: Tuning): HTMLElement {
  const winner = Object.entries(best)
    .map(([key, value]) => `${key} = ${value}`)
    .join(", ");
  const sentence = {
    met: `${winner} meets the targets on seeds that the search had not seen.`,
    undecided: `${winner} is the nearest, but the runs do not show whether it meets the targets.`,
    missed: `The nearest is ${winner}, and it misses the targets.`,
  }[verdict];
  const look = { met: "higher", undecided: "undecided", missed: "lower" };
  const rows = targets.map((each) => [
    el("td", {}, el("b", {}, spaced(each.metric))),
    numberCell(`${figure(each.target)} ±${figure(each.tolerance)}`),
    numberCell(figure(each.searched)),
    numberCell(figure(each.unseen), { "data-unseen": each.metric }),
    numberCell(`${figure(each.ci_low)} to ${figure(each.ci_high)}`),
    numberCell(`${each.searched_runs} and ${each.unseen_runs}`),
    el("td.middle", {}, el(`b.${look[each.verdict]}`, {}, each.words)),
  ]);
  const checks = foldingTable(
    ["metric", "target", "in the search", "on unseen seeds", "95% interval", "runs", "verdict"],
    rows,
  );
  const rule =
    "A target is met when the whole 95% interval on the unseen seeds lies within its tolerance, " +
    "missed when the interval lies wholly outside, and otherwise undecided.";
  return card("Verdict", [], el("p.verdict", {}, sentence), checks, hint(rule));
}

export function showTuning(): void {
  const { tuning } = data;
  const facts = {
    Varied: data.keys.join(", "),
    Tries: data.arms.length,
    Seeds: data.seeds,
    Runs: data.runs - data.failed,
  };
  const main = frame("tuning", facts, [...data.notes, data.missing]);
  main.append(verdictCard(tuning), progressCard(tuning));
  addMetricCards(main, tuning.targets);
  main.append(armsCard(data.arms.find((arm) => data.keys.every((key) => arm.settings[key] === tuning.best[key]))));
}
