// The report of a comparison.
import { card, data, el, figure, frame, signed, spaced, table } from "./dom.js";
import { categoryColour, pixels, swatch, territoryColour } from "./colours.js";
import { banded, captioned, dots, line, plot } from "./charts.js";

const armColour = (arm) => (arm === 0 ? [86, 98, 115] : categoryColour(arm - 1));
const armLegend = () => el("div.legend", {}, data.arms.map(({ label }, arm) => swatch(armColour(arm), arm ? label : `${label} (baseline)`)));

/** In deviations of the differences, which puts every metric on one scale. */
const standard = (effect, value) => (effect.sd > 0 ? value / effect.sd : Math.sign(value) * Infinity || 0);

function forestPlot(effects) {
  const ends = data.effects.flatMap((effect) => [effect.ci_low, effect.ci_high].map((end) => Math.abs(standard(effect, end))));
  const reach = 1.1 * Math.max(0.5, ...ends.filter(Number.isFinite));
  const rows = effects.map((effect) => {
    const at = (value) => 50 + 50 * Math.max(-1, Math.min(1, standard(effect, value) / reach));
    const whisker = el("i.whisker", { style: `left:${at(effect.ci_low)}%;right:${100 - at(effect.ci_high)}%` });
    const marks = effect.difference === null ? [] : [whisker, el("i.dot", { style: `left:${at(effect.difference)}%` })];
    return [
      el("td", {}, el("b", {}, spaced(effect.metric))),
      figure(effect.baseline),
      figure(effect.mean),
      el("td", { style: "width:26%" }, el(`div.range.${effect.verdict}`, {}, el("i.zero", { style: "left:50%" }), marks)),
      el("td", { "data-difference": effect.metric }, signed(effect.difference)),
      `${signed(effect.ci_low)} to ${signed(effect.ci_high)}`,
      effect.p !== null && effect.p < 0.001 ? "<0.001" : figure(effect.p, 2),
      el(`td.${effect.verdict}`, {}, effect.words),
    ];
  });
  return table(["metric", "baseline", "this arm", "← lower · higher →", "difference", "95% interval", "p", "verdict"], rows);
}

function effectsCard() {
  const count = data.metrics.length;
  const plots = data.arms.slice(1).map(({ label }, at) => [data.arms.length > 2 && el("h3", {}, label), forestPlot(data.effects.slice(at * count, (at + 1) * count))]);
  const hint = "Each bar is the 95% interval of the paired difference, drawn in its standard deviations. The verdict goes by p, which is corrected for the number of comparisons, so a bar may clear the line and still be undecided.";
  return card("Effects", [], plots.flat(), el("p.hint", {}, hint));
}

function overTimeCard() {
  const figures = data.metrics.map((metric, at) => {
    const bands = data.arms.flatMap(({ label, bands }, arm) => banded(bands[at], armColour(arm), { label, borderDash: arm ? [] : [5, 3] }));
    return captioned(spaced(metric), plot(`${metric} by turn`, bands, { x: { title: "turn", bounds: "data" } }).box);
  });
  return card("Over time", [armLegend()], el("div.tiles.wide", {}, figures), el("p.hint", {}, "The mean over the seeds, in its 95% band."));
}

/** A dot for each seed, and a bar at the median. @param {string[]} labels */
export function spreadCard(labels) {
  const figures = data.metrics.map((metric, at) => {
    const sets = data.spread[at].flatMap((values, arm) => {
      const known = values.filter((value) => value !== null).sort((a, b) => a - b);
      const median = (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2;
      const points = values.map((y, seed) => ({ x: arm + 0.5 * (((seed * 0.618) % 1) - 0.5), y }));
      return [line([-0.33, 0.33].map((side) => ({ x: arm + side, y: median })), [27, 36, 48], { label: "median" }), dots(points, armColour(arm))];
    });
    return captioned(spaced(metric), plot(`${metric} on each seed`, sets, { x: { labels } }).box);
  });
  const drawn = data.spread[0]?.[0].length < data.seeds ? `each of the first ${data.spread[0][0].length} seeds` : "each seed";
  return card("The spread over seeds", [], el("div.tiles", {}, figures), el("p.hint", {}, `A dot for ${drawn} at the last turn, and a bar at the median.`));
}

function sketchFigure({ label, sketch }) {
  if (!sketch.width) return captioned(label, el("p.hint", {}, "This run is missing."));
  const canvas = pixels(sketch.width, sketch.height, (square) => territoryColour(sketch.terrain[square], sketch.civ[square]));
  Object.assign(canvas, { className: "sketch", role: "img", ariaLabel: `Who holds what with ${label}` });
  const area = (civ) => sketch.civ.filter((holder) => holder === civ).length;
  const civs = [...new Set(sketch.civ)].filter((civ) => civ >= 0).sort((a, b) => area(b) - area(a));
  return captioned(label, el("div", {}, canvas, el("div.legend", {}, civs.slice(0, 12).map((civ) => swatch(categoryColour(civ), sketch.names[civ])))));
}

export function showComparison() {
  const facts = { Varied: data.keys.join(", "), Arms: data.arms.length, Seeds: data.seeds, Runs: data.runs - data.failed };
  frame("comparison", facts, [data.missing]).append(
    card("Verdict", [], data.arms.slice(1).map((arm) => el("p.verdict", {}, arm.verdict))),
    effectsCard(),
    overTimeCard(),
    spreadCard(data.arms.map((arm) => arm.label)),
    card(`A typical history: seed ${data.typical_seed}`, [], el("div.halves", {}, data.arms.slice(0, 6).map(sketchFigure)),
      el("p.hint", {}, "To play it again, and find where the histories part:"), el("pre", {}, data.replay.join("\n"))),
  );
}
