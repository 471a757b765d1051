// The charts of a run, which follow the slider.
import { card, chooser, data, el, figure, spaced, tiles } from "./dom.js";
import { categoryColour, css, swatch } from "./colours.js";
import { captioned, line, plot, refill } from "./charts.js";
import { fieldCalled, frameOf, placeAt, rowName } from "./history.js";

const mostCivsDrawn = 12;

const turnAxis = () => ({ min: data.first, max: Math.max(data.last, data.first + 1), ticks: { precision: 0 } });

function pointAt(chart, turn) {
  chart.cursor = turn;
  if (chart.attached) chart.draw();
}

/** @param {import("./timeline.js").Timeline} timeline */
export function metricsCard(timeline) {
  const colour = categoryColour(1);
  const figures = data.metrics.series.map(({ name, doc, values }) => {
    const points = values.map((y, at) => ({ x: data.metrics.turns[at], y }));
    const trace = line(points, colour, { label: name, fill: "origin", backgroundColor: css(colour, 0.1) });
    const { box, chart } = plot(`${name} by turn`, [trace], {
      x: turnAxis(),
      y: { beginAtZero: true },
      size: "small",
      clicked: (turn) => timeline.go(turn),
    });
    const now = el("output", { "data-metric": name, title: doc, "aria-live": "off" });
    timeline.followers.push((turn) => {
      now.textContent = figure(values[placeAt(data.metrics, turn)]);
      pointAt(chart, turn);
    });
    return captioned(spaced(name), box, now);
  });
  return figures.length > 0 ? card("Metrics", [], tiles(figures)) : "";
}

/** The civs that reach the highest values, each as a line. */
async function civLines(field) {
  const frames = await Promise.all(field.frames.map((_, place) => frameOf(field, place)));
  const ids = [...frames.at(-1).keys()].slice(1);
  const peaks = new Map(
    ids.map((id) => [id, frames.reduce((peak, values) => Math.max(peak, Math.abs(values[id] || 0)), 0)]),
  );
  return ids
    .sort((a, b) => peaks.get(b) - peaks.get(a))
    .slice(0, mostCivsDrawn)
    .map((id) => {
      const points = field.turns.flatMap((turn, at) => {
        // A frame stands until the turn at which the next one was due.
        const until = at + 1 < frames.length ? field.turns[at + 1] - field.every : data.last;
        return (until > turn ? [turn, until] : [turn]).map((x) => ({ x, y: frames[at][id] ?? null }));
      });
      return { id, trace: line(points, categoryColour(id - 1), { label: rowName("civ", id) }) };
    });
}

/** @param {import("./timeline.js").Timeline} timeline */
export async function civsCard(timeline) {
  const fields = data.fields.filter((field) => field.table === "civ" && ["number", "whole"].includes(field.type));
  if (fields.length === 0) return "";
  const holder = el("div", { id: "civs" });
  let shown = null;
  const show = async (place) => {
    const lines = await civLines(fields[place]);
    const options = {
      x: turnAxis(),
      y: { title: fields[place].unit },
      size: "tall",
      clicked: (turn) => timeline.go(turn),
    };
    const { box, chart } = plot(
      `${fields[place].name} of each civ by turn`,
      lines.map(({ trace }) => trace),
      options,
    );
    const legend = el(
      "div.legend",
      {},
      lines.map(({ id }) => swatch(categoryColour(id - 1), rowName("civ", id))),
    );
    refill(holder, box, legend);
    pointAt((shown = chart), timeline.turn);
  };
  const first = Math.max(0, fields.indexOf(fieldCalled("civ", "pop")));
  await show(first);
  timeline.followers.push((turn) => pointAt(shown, turn));
  return card(
    "The civs",
    [
      chooser(
        "Field",
        fields.map((field) => spaced(field.name)),
        show,
        first,
      ),
    ],
    holder,
  );
}
