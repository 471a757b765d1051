// The report of a comparison.
import { type Band, banded, captioned, dashed, dots, line, plot, refill } from "../common/charts";
import { categoryColour, grey, ink, swatch } from "../common/colours";
import { card, chooser, el, tiles } from "../common/dom";
import { type Maybe, figure, known, medianOf, signed, spaced } from "../common/numbers";
import { pageData } from "../common/page";
import { foldingTable, numberCell } from "../common/tables";
import type { Experiment } from "./experiment";
import { frame } from "./frame";
import { type Sketch, isBlank, sketchFigure } from "./sketch";

interface Effect extends Record<"baseline" | "mean" | "difference" | "ci_low" | "ci_high" | "p" | "sd", Maybe> {
  metric: string;
  turn?: number;
  by?: string;
  pairs: number;
  rate: boolean;
  identical: boolean;
  verdict: string;
  words: string;
}

interface Arm {
  label: string;
  /** By metric. */
  bands: Band[][];
  sketch?: Sketch;
}

interface Comparison extends Experiment {
  arms: Arm[];
  effects: Effect[];
  verdicts: string[][];
  levels: string[];
  sequential: boolean;
  typical_level: number;
  typical_seed: number;
  replay: string[];
}

const data = pageData<Comparison>();
const lastKey = () => data.keys[data.keys.length - 1];

const armColour = (arm: number) => (arm === 0 ? grey : categoryColour(arm - 1));
const armLegend = (arms: Arm[], first = 0) =>
  el(
    "div.legend",
    {},
    arms.map(({ label }, at) => swatch(armColour(at + first), at + first ? label : `${label} (baseline)`)),
  );

// With --by there is an arm for each level of the last key, which runs fastest.
const levelCount = () => Math.max(1, data.levels.length);
const atLevel = <Each>(byArm: Each[], level: number) => byArm.filter((_, arm) => arm % levelCount() === level);
const comparedArms = () => atLevel(data.arms, 0).slice(1);

/** The effects of each compared arm. */
function effectsByArm(): Effect[][] {
  const count = data.effects.length / comparedArms().length;
  return comparedArms().map((_, at) => data.effects.slice(at * count, (at + 1) * count));
}

const hundredths = (effect: Effect, value: Maybe) => (effect.rate && value !== null ? 100 * value : value);
const meanText = (effect: Effect, mean: Maybe) =>
  effect.rate && mean !== null ? `${figure(100 * mean, 3)}%` : figure(mean);
const gapText = (effect: Effect, gap: Maybe) => signed(hundredths(effect, gap));

/** In deviations of the differences, which puts every metric on one scale. */
function standard({ sd }: Effect, value: Maybe): number {
  if (!value) return 0;
  return sd ? value / sd : Math.sign(value) * Infinity;
}

function verdictCell({ verdict, words, pairs, identical }: Effect): HTMLElement {
  const [gist, ...reasons] = identical ? ["identical", "the same on every seed"] : words.split(": ");
  if (pairs < data.seeds) reasons.push(`on ${pairs} of ${data.seeds} pairs`);
  return el("td.finding", {}, el(`b.${verdict}`, {}, gist), el("small", {}, reasons.join("; ")));
}

function forestPlot(effects: Effect[]): HTMLElement {
  const ends = data.effects.flatMap((effect) =>
    [effect.ci_low, effect.ci_high].map((end) => Math.abs(standard(effect, end))),
  );
  const reach = 1.1 * Math.max(0.5, ...ends.filter(Number.isFinite));
  const rows = effects.map((effect) => {
    const at = (value: Maybe) => 50 + 50 * Math.max(-1, Math.min(1, standard(effect, value) / reach));
    const whisker = el("i.whisker", { style: `left:${at(effect.ci_low)}%;right:${100 - at(effect.ci_high)}%` });
    const marks = effect.ci_low === null ? [] : [whisker, el("i.dot", { style: `left:${at(effect.difference)}%` })];
    return [
      el("td", {}, el("b", {}, spaced(effect.metric))),
      ...("turn" in effect ? [numberCell(String(effect.turn))] : []),
      ...(effect.by !== undefined ? [numberCell(effect.by)] : []),
      numberCell(meanText(effect, effect.baseline), { "data-baseline": effect.metric }),
      numberCell(meanText(effect, effect.mean)),
      el(
        "td.middle",
        { style: "width:30%" },
        el(`div.range.${effect.verdict}`, {}, el("i.zero", { style: "left:50%" }), marks),
      ),
      numberCell(gapText(effect, effect.difference) + (effect.rate ? " points" : ""), {
        "data-difference": effect.metric,
      }),
      numberCell(`${gapText(effect, effect.ci_low)} to ${gapText(effect, effect.ci_high)}`),
      numberCell(effect.p !== null && effect.p < 0.001 ? "<0.001" : figure(effect.p, 2)),
      verdictCell(effect),
    ];
  });
  const occasion = [...("turn" in effects[0] ? ["turn"] : []), ...("by" in effects[0] ? [lastKey()] : [])];
  return foldingTable(
    ["metric", ...occasion, "baseline", "this arm", "← lower · higher →", "difference", "95% interval", "p", "verdict"],
    rows,
  );
}

function effectsCard(): HTMLElement {
  const arms = comparedArms();
  const plots = effectsByArm().map((effects, at) => [
    arms.length > 1 && el("h3", {}, arms[at].label),
    forestPlot(effects),
  ]);
  const hint = data.sequential
    ? "Each bar is a 95% confidence sequence for the paired difference, drawn in its standard deviations. It allows " +
      "for stopping at the verdict and for the number of comparisons, so it is wider than a plain interval."
    : "Each bar is the 95% interval of the paired difference, drawn in its standard deviations. The verdict goes " +
      "by p, which is corrected for the number of comparisons, so a bar may clear the line and still be undecided.";
  return card("Effects", [], plots.flat(), el("p.hint", {}, hint));
}

/** One metric's difference along the levels of the second key, which are spaced evenly. */
function levelFigure({ metric, turn, rate }: Effect): HTMLElement {
  const numeric = data.levels.every((level) => Number.isFinite(Number(level)));
  const labels = numeric ? [...data.levels].sort((a, b) => Number(a) - Number(b)) : data.levels;
  const curves = effectsByArm().flatMap((effects, at) => {
    const points = labels.flatMap((level, x): Band[] => {
      const effect = effects.find((each) => each.metric === metric && each.turn === turn && each.by === level);
      if (!effect) return [];
      return [
        [
          x,
          hundredths(effect, effect.difference),
          hundredths(effect, effect.ci_low),
          hundredths(effect, effect.ci_high),
        ],
      ];
    });
    return banded(points, armColour(at + 1), { label: "difference", pointRadius: 4 }, -Infinity);
  });
  const ends = [-0.5, labels.length - 0.5].map((x) => ({ x, y: 0 }));
  const zero = dashed(ends, "no difference");
  const subject = turn === undefined ? metric : `${metric} at turn ${turn}`;
  const axes = { x: { title: lastKey(), labels }, y: rate ? { title: "points" } : {} };
  return captioned(spaced(subject), plot(`The difference in ${subject} by level`, [...curves, zero], axes));
}

function levelsCard(): HTMLElement | string {
  if (levelCount() < 2) return "";
  const subjects = effectsByArm()[0].filter(({ by }) => by === data.levels[0]);
  const hint = "This arm less the baseline, in its 95% band. Where the curve meets the dashed line, the two cross.";
  return card(
    `The effect by ${lastKey()}`,
    [armLegend(comparedArms(), 1)],
    tiles(subjects.map(levelFigure), 3),
    el("p.hint", {}, hint),
  );
}

function overTimeCard(level: number): HTMLElement {
  const arms = atLevel(data.arms, level);
  const figures = data.metrics.map((metric, at) => {
    const bands = arms.flatMap(({ label, bands }, arm) =>
      banded(bands[at], armColour(arm), { label, borderDash: arm ? [] : [5, 3] }),
    );
    return captioned(
      spaced(metric),
      plot(`${metric} by turn`, bands, { x: { title: "turn", bounds: "data", ticks: { precision: 0 } } }),
    );
  });
  return card(
    "Over time",
    [armLegend(arms)],
    tiles(figures, 4),
    el("p.hint", {}, "The mean over the seeds, in its 95% band."),
  );
}

/** A dot for each seed, and a bar at the median. */
function spreadCard(level: number): HTMLElement {
  const labels = atLevel(data.arms, level).map(({ label }) => label);
  const figures = data.metrics.map((metric, at) => {
    const sets = atLevel(data.spread[at], level).flatMap((values, arm) => {
      const median = medianOf(known(values).sort((a, b) => a - b));
      const points = values.map((y, seed) => ({
        x: arm + 0.5 * (((seed * 0.618) % 1) - 0.5),
        y,
        title: `seed ${data.first_seed + seed}`,
      }));
      return [
        line(
          [-0.33, 0.33].map((side) => ({ x: arm + side, y: median })),
          ink,
          { label: "median" },
        ),
        dots(points, armColour(arm)),
      ];
    });
    return captioned(spaced(metric), plot(`${metric} on each seed`, sets, { x: { labels } }));
  });
  const drawn =
    data.spread[0]?.[0].length < data.seeds ? `each of the first ${data.spread[0][0].length} seeds` : "each seed";
  return card(
    "The spread over seeds",
    [],
    tiles(figures),
    el("p.hint", {}, `A dot for ${drawn} at the last turn, and a bar at the median.`),
  );
}

function historyCard(): HTMLElement {
  const arms = atLevel(data.arms, data.typical_level).slice(0, 6);
  const maps =
    !arms.every(({ sketch }) => sketch && isBlank(sketch)) &&
    el(
      "div.halves",
      {},
      arms.map(({ label, sketch }) => sketchFigure(label, sketch)),
    );
  const replay = [
    el("p.hint", {}, "To play it again, and find where the histories part:"),
    el("pre", {}, data.replay.join("\n")),
  ];
  const level = data.levels.length > 0 ? `, ${lastKey()} = ${data.levels[data.typical_level]}` : "";
  return card(`A typical history: seed ${data.typical_seed}${level}`, [], maps, replay);
}

/** The cards that show the arms at one level, under a chooser if there are several. */
function armCards(): HTMLElement[] {
  const holder = el("div", { style: "display:contents" });
  const show = (level: number) => refill(holder, overTimeCard(level), spreadCard(level));
  show(data.typical_level);
  const choice = chooser(`The charts below are for ${lastKey()}`, data.levels, show, data.typical_level);
  return levelCount() > 1 ? [el("div.bar", {}, choice), holder] : [holder];
}

export function showComparison(): void {
  const facts = {
    Varied: data.keys.join(", "),
    Arms: comparedArms().length + 1,
    Seeds: data.seeds,
    Runs: data.runs - data.failed,
  };
  const verdicts = data.verdicts.flat().map((sentence) => el("p.verdict", {}, sentence));
  const main = frame("comparison", facts, [...data.notes, data.missing]);
  main.append(card("Verdict", [], verdicts), levelsCard(), effectsCard(), ...armCards(), historyCard());
}
