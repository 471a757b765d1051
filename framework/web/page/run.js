// The report of one game.
import { data, el, frame } from "./dom.js";
import { worldAt } from "./history.js";
import { layerChooser, shading } from "./layers.js";
import { MapView } from "./map.js";
import { inspection } from "./inspector.js";
import { Timeline } from "./timeline.js";
import { civsCard, metricsCard } from "./trends.js";
import { chronicleCard } from "./chronicle.js";
import { wiringCard } from "./wiring.js";

function stage(timeline) {
  const legend = el("div.legend", { id: "legend" });
  const inspector = el("aside.card", { id: "inspector", "aria-label": "Inspector", tabindex: 0 });
  const map = new MapView(() => update());
  let layer = null;
  let latest = null;
  const close = () => map.deselect();
  async function update() {
    const request = (latest = {});
    const world = await worldAt(timeline.turn);
    const [shades, sheets] = await Promise.all([shading(world, layer), inspection(world, map.selected, close)]);
    if (request !== latest) return; // a later one has overtaken it
    map.show(world, shades);
    legend.replaceChildren(...shades.legend);
    const focused = inspector.contains(document.activeElement);
    inspector.replaceChildren(...sheets);
    if (focused) inspector.focus({ preventScroll: true });
    map.canvas.dataset.shown = `${world.turn} ${layer?.name ?? "civs"} ${map.selected}`;
  }
  timeline.followers.push(update);
  const choice = layerChooser((field) => {
    layer = field;
    update();
  });
  const controls = el("div.bar.spread", {}, choice, el("div.chips", {}, map.switches()));
  const panel = el("section.card", { "aria-label": "Map" }, controls, map.element, legend);
  return { map, element: el("div.stage", {}, panel, inspector) };
}

export async function showRun() {
  const facts = {
    Seed: data.seed,
    Turns: `${data.first}–${data.last}`,
    Map: `${data.width} × ${data.height}`,
    Hash: data.hash,
  };
  const main = frame("run", facts, data.notes);
  const timeline = new Timeline();
  const { map, element } = stage(timeline);
  const jump = ({ turn, x, y }) => {
    timeline.go(turn);
    if (x < 0) return;
    map.zoom = Math.max(map.zoom, 2);
    map.goTo(Math.floor(x / data.stride), Math.floor(y / data.stride));
    map.element.scrollIntoView({ block: "center" });
    map.canvas.focus({ preventScroll: true });
  };
  const halves = el("div.halves", {}, await civsCard(timeline), chronicleCard(timeline, jump));
  main.append(timeline.element, element, halves, metricsCard(timeline), wiringCard());
  await timeline.go(data.last);
}
