// The map with its layers, and the inspector beside it.
import { el, fill } from "../common/dom";
import { oneAtATime } from "../common/pacing";
import { AgentChoices, agentsShown, sizeOf } from "./agents";
import { type Field, type History, fieldCalled, keyOf, shownSize } from "./history";
import { type Cell, Inspector } from "./inspector";
import { firstLayer, offerLayers, shading } from "./layers";
import { MapView } from "./map";
import { overlays } from "./painter";
import { type World, worldAt } from "./world";

export class Stage {
  readonly element: HTMLElement;
  private readonly map = new MapView((byPointer) => this.choose(byPointer));
  private readonly inspector: Inspector;
  private readonly layers = el("select", { id: "layer", change: () => this.chooseLayer() });
  private readonly agents = new AgentChoices(() => this.update());
  private readonly chips = this.map.switches();
  private readonly switches = el("div.chips", {}, this.chips);
  private readonly agentLegend = el("div");
  private readonly legend = el("div.legend", { id: "legend" });
  private readonly update = oneAtATime(() => this.paint());
  private wanted?: { history: History; turn: number };
  private offered: Field[] = [];
  private isLayerChosen = false;

  /** @param picked Lets the reader choose a value in the inspector. */
  constructor(picked?: (cell: Cell) => unknown) {
    this.inspector = new Inspector(() => this.map.deselect(), picked);
    const controls = el(
      "div.bar.spread",
      {},
      el("div.bar", {}, el("label", {}, "Layer", this.layers), this.agents.element),
      this.switches,
    );
    const panel = el(
      "section.card",
      { "aria-label": "Map" },
      controls,
      this.map.element,
      this.legend,
      this.agentLegend,
    );
    this.element = el("div.stage", {}, panel, this.inspector.element);
  }

  show(history: History, turn: number): Promise<void> {
    this.wanted = { history, turn };
    return this.update();
  }

  /** Chooses a square of the whole map, and brings it into view. */
  visit({ x, y }: { x: number; y: number }): void {
    if (x < 0 || !this.wanted) return;
    const { stride } = this.wanted.history.shape;
    this.map.zoom = Math.max(this.map.zoom, 2);
    this.map.goTo(Math.floor(x / stride), Math.floor(y / stride));
    this.map.element.scrollIntoView({ block: "center" });
    this.map.canvas.focus({ preventScroll: true });
  }

  private chooseLayer(): Promise<void> {
    this.isLayerChosen = true;
    return this.update();
  }

  /** In a narrow window the inspector lies under the map, perhaps off the screen. */
  private async choose(byPointer: boolean): Promise<void> {
    await this.update();
    const isBelow = this.inspector.element.offsetTop > this.map.element.offsetTop;
    if (byPointer && isBelow) this.inspector.element.scrollIntoView({ block: "nearest" });
  }

  private offer(history: History): void {
    const { fields } = history;
    this.offered = fields;
    offerLayers(this.layers, fields);
    this.agents.offer(history);
  }

  /** Those of what the game has. Each stays once it is offered, so that the bar keeps still through the turns. */
  private offerSwitches(history: History, world: World, isNew: boolean): void {
    Object.values(overlays).forEach(({ isIn }, at) => {
      const chip = this.chips[at];
      if (isNew || chip.hidden) chip.hidden = !isIn(history, world);
    });
    this.switches.hidden = this.chips.every((chip) => chip.hidden);
  }

  private async paint(): Promise<void> {
    if (!this.wanted) return;
    const { history, turn } = this.wanted;
    const isNew = this.offered !== history.fields;
    if (isNew) this.offer(history);
    this.map.fit(shownSize(history.shape));
    if (isNew && !this.isLayerChosen) this.layers.value = firstLayer(history, await worldAt(history, turn, [], -1));
    const [layer, square] = [fieldCalled(history, this.layers.value), this.map.selected];
    const { crowds } = this.agents;
    const layers = [layer, ...crowds.flatMap(({ place, by }) => [place, by, sizeOf(history, place)])].filter(
      (field) => field !== undefined,
    );
    const world = await worldAt(history, turn, layers, square);
    this.offerSwitches(history, world, isNew);
    const agents = agentsShown(history, world, crowds);
    const shades = shading(history, world, layer, crowds.length > 0);
    this.map.show(world, shades, agents.paints);
    fill(this.legend, shades.legend);
    fill(this.agentLegend, agents.legend);
    this.inspector.show(history, world, square, agents.census);
    this.map.canvas.dataset.shown = `${world.turn} ${layer?.name ?? "civs"} ${square}`;
    this.map.canvas.dataset.agents = crowds.map(({ place, by }) => (by ? keyOf(by) : place.table)).join();
  }
}
