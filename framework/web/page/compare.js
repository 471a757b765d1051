// The report of a comparison.
import { card, data, el, figure, foldingTable, frame, numberCell, signed, spaced, tiles } from "./dom.js";
import { categoryColour, pixels, swatch, territoryColour } from "./colours.js";
import { banded, captioned, dots, line, plot } from "./charts.js";
import { paintBorders, paintCoast, paintRelief, paintRims, paintShallows } from "./ground.js";
import { paintNames, paintWorld } from "./painter.js";

const armColour = (arm) => (arm === 0 ? [86, 98, 115] : categoryColour(arm - 1));
const armLegend = () =>
  el(
    "div.legend",
    {},
    data.arms.map(({ label }, arm) => swatch(armColour(arm), arm ? label : `${label} (baseline)`)),
  );

/** In deviations of the differences, which puts every metric on one scale. */
const standard = (effect, value) => (effect.sd > 0 ? value / effect.sd : Math.sign(value) * Infinity || 0);

function verdictCell({ verdict, words }) {
  const [gist, ...reasons] = words.split(": ");
  return el("td.finding", {}, el(`b.${verdict}`, {}, gist), el("small", {}, reasons.join(": ")));
}

function forestPlot(effects) {
  const ends = data.effects.flatMap((effect) =>
    [effect.ci_low, effect.ci_high].map((end) => Math.abs(standard(effect, end))),
  );
  const reach = 1.1 * Math.max(0.5, ...ends.filter(Number.isFinite));
  const rows = effects.map((effect) => {
    const at = (value) => 50 + 50 * Math.max(-1, Math.min(1, standard(effect, value) / reach));
    const whisker = el("i.whisker", { style: `left:${at(effect.ci_low)}%;right:${100 - at(effect.ci_high)}%` });
    const marks = effect.difference === null ? [] : [whisker, el("i.dot", { style: `left:${at(effect.difference)}%` })];
    return [
      el("td", {}, el("b", {}, spaced(effect.metric))),
      numberCell(figure(effect.baseline), { "data-baseline": effect.metric }),
      numberCell(figure(effect.mean)),
      el(
        "td.middle",
        { style: "width:30%" },
        el(`div.range.${effect.verdict}`, {}, el("i.zero", { style: "left:50%" }), marks),
      ),
      numberCell(signed(effect.difference), { "data-difference": effect.metric }),
      numberCell(`${signed(effect.ci_low)} to ${signed(effect.ci_high)}`),
      numberCell(effect.p !== null && effect.p < 0.001 ? "<0.001" : figure(effect.p, 2)),
      verdictCell(effect),
    ];
  });
  return foldingTable(
    ["metric", "baseline", "this arm", "← lower · higher →", "difference", "95% interval", "p", "verdict"],
    rows,
  );
}

function effectsCard() {
  const count = data.metrics.length;
  const plots = data.arms
    .slice(1)
    .map(({ label }, at) => [
      data.arms.length > 2 && el("h3", {}, label),
      forestPlot(data.effects.slice(at * count, (at + 1) * count)),
    ]);
  const hint =
    "Each bar is the 95% interval of the paired difference, drawn in its standard deviations. The verdict goes " +
    "by p, which is corrected for the number of comparisons, so a bar may clear the line and still be undecided.";
  return card("Effects", [], plots.flat(), el("p.hint", {}, hint));
}

function overTimeCard() {
  const figures = data.metrics.map((metric, at) => {
    const bands = data.arms.flatMap(({ label, bands }, arm) =>
      banded(bands[at], armColour(arm), { label, borderDash: arm ? [] : [5, 3] }),
    );
    return captioned(
      spaced(metric),
      plot(`${metric} by turn`, bands, { x: { title: "turn", bounds: "data", ticks: { precision: 0 } } }).box,
    );
  });
  return card(
    "Over time",
    [armLegend()],
    tiles(figures, 4),
    el("p.hint", {}, "The mean over the seeds, in its 95% band."),
  );
}

/** A dot for each seed, and a bar at the median. */
function spreadCard() {
  const labels = data.arms.map(({ label }) => label);
  const figures = data.metrics.map((metric, at) => {
    const sets = data.spread[at].flatMap((values, arm) => {
      const known = values.filter((value) => value !== null).sort((a, b) => a - b);
      const median = (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2;
      const points = values.map((y, seed) => ({
        x: arm + 0.5 * (((seed * 0.618) % 1) - 0.5),
        y,
        title: `seed ${data.first_seed + seed}`,
      }));
      return [
        line(
          [-0.33, 0.33].map((side) => ({ x: arm + side, y: median })),
          [27, 36, 48],
          { label: "median" },
        ),
        dots(points, armColour(arm)),
      ];
    });
    return captioned(spaced(metric), plot(`${metric} on each seed`, sets, { x: { labels } }).box);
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

function sketchFigure({ label, sketch }) {
  if (!sketch.width) return captioned(label, el("p.hint", {}, "This run is missing."));
  const { width: across, height: down, terrain } = sketch;
  const world = {
    across,
    down,
    terrain,
    civ: sketch.civ.map((place) => place + 1),
    civName: (id) => sketch.names[id - 1],
  };
  const squares = pixels(across, down, (square) => territoryColour(terrain[square], sketch.civ[square]));
  const canvas = el("canvas.sketch", {
    role: "img",
    "aria-label": `Who holds what with ${label}`,
    style: `aspect-ratio:${across}/${down}`,
  });
  const paints = [paintShallows, paintRims, paintRelief, paintCoast, paintBorders, paintNames];
  new ResizeObserver(() => {
    const scale = Math.min(canvas.clientWidth / across, canvas.clientHeight / down);
    if (scale > 0) paintWorld(canvas, { world, squares, centre: [across / 2, down / 2], scale }, paints);
  }).observe(canvas);
  const area = (civ) => sketch.civ.filter((holder) => holder === civ).length;
  const civs = [...new Set(sketch.civ)].filter((civ) => civ >= 0).sort((a, b) => area(b) - area(a));
  return captioned(
    label,
    el(
      "div",
      {},
      canvas,
      el(
        "div.legend",
        {},
        civs.slice(0, 12).map((civ) => swatch(categoryColour(civ), sketch.names[civ])),
      ),
    ),
  );
}

function historyCard() {
  const maps = el("div.halves", {}, data.arms.slice(0, 6).map(sketchFigure));
  const replay = [
    el("p.hint", {}, "To play it again, and find where the histories part:"),
    el("pre", {}, data.replay.join("\n")),
  ];
  return card(`A typical history: seed ${data.typical_seed}`, [], maps, replay);
}

export function showComparison() {
  const facts = {
    Varied: data.keys.join(", "),
    Arms: data.arms.length,
    Seeds: data.seeds,
    Runs: data.runs - data.failed,
  };
  const verdicts = data.arms.slice(1).map((arm) => el("p.verdict", {}, arm.verdict));
  const main = frame("comparison", facts, [data.missing]);
  main.append(card("Verdict", [], verdicts), effectsCard(), overTimeCard(), spreadCard(), historyCard());
}
