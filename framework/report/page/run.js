// The report of one game.
import { card, data, el, figure, frame, table } from "./dom.js";
import { worldAt } from "./history.js";
import { layerChooser, shading } from "./layers.js";
import { MapView } from "./map.js";
import { inspection } from "./inspector.js";
import { Timeline } from "./timeline.js";
import { civsCard, metricsCard } from "./trends.js";
import { chronicleCard } from "./chronicle.js";

function stage(timeline) {
  const legend = el("div.legend", { id: "legend" });
  const inspector = el("aside.card", { id: "inspector", "aria-label": "Inspector", tabindex: 0 });
  const map = new MapView(() => update());
  let layer = null;
  let latest = null;
  const close = () => update((map.selected = -1));
  async function update() {
    const request = (latest = {});
    const world = await worldAt(timeline.turn);
    const [shades, sheets] = await Promise.all([shading(world, layer), inspection(world, map.selected, close)]);
    if (request !== latest) return; // a later one has overtaken it
    map.show(world, shades.colourAt);
    legend.replaceChildren(...shades.legend);
    inspector.replaceChildren(...sheets);
    map.canvas.dataset.shown = `${world.turn} ${layer?.name ?? "civs"} ${map.selected}`;
  }
  timeline.followers.push(update);
  const controls = el("div.bar", {}, layerChooser((field) => update((layer = field))), map.switches());
  return { map, element: el("div.stage", {}, el("section.card", { "aria-label": "Map" }, controls, map.element, legend), inspector) };
}

function slotPanel(slot, longest) {
  const time = el("span.hint", {}, el("i.meter", { style: `width:${(100 * slot.seconds) / longest}px` }), `${figure(1000 * slot.seconds, 3)} ms`);
  const summary = el("summary", {}, el("b", {}, slot.name), el("span", {}, slot.model), el("span.hint", {}, slot.summary), time);
  const bindings = Object.entries(slot.bindings).map(([kind, names]) => el("p", {}, el("b", {}, `${kind} `), names.join(", ")));
  const params = slot.params.map(([name, value, doc, changed]) => [name, el(changed ? "td.changed" : "td", {}, value), doc]);
  return el("details.slot", {}, summary, el("div", {}, bindings, params.length > 0 && table(["parameter", "value", "meaning"], params)));
}

function wiringCard() {
  const longest = Math.max(1e-9, ...data.slots.map((slot) => slot.seconds));
  const hint = "The slots in the order in which they step, with the time that each took. Open one for its fields and parameters; those in bold were set by the scenario.";
  return card("Wiring", [], el("p.hint", {}, hint), data.slots.map((slot) => slotPanel(slot, longest)));
}

export async function showRun() {
  const facts = { Seed: data.seed, Turns: `${data.first}–${data.last}`, Map: `${data.width} × ${data.height}`, Hash: data.hash };
  const main = frame("run", facts, data.notes);
  const timeline = new Timeline();
  const { map, element } = stage(timeline);
  const jump = ({ turn, x, y }) => {
    timeline.go(turn);
    if (x < 0) return;
    map.zoom = Math.max(map.zoom, 2);
    map.goTo(Math.floor(x / data.stride), Math.floor(y / data.stride));
    element.scrollIntoView({ block: "center" });
  };
  const halves = el("div.halves", {}, await civsCard(timeline), chronicleCard(timeline, jump));
  main.append(timeline.element, element, metricsCard(timeline), halves, wiringCard());
  await timeline.go(data.last);
}
