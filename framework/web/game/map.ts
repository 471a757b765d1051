// The map's canvas: panning, zooming and choosing a square, by pointer or by keyboard.
import { pixels } from "../common/colours";
import { el } from "../common/dom";
import { within } from "../common/numbers";
import { type Overlay, type Pen, paintCoast, stroke } from "./ground";
import type { Shading } from "./layers";
import { overlays, paintWorld } from "./painter";
import { type Tiling, addRun, extentOf, middleOf, tileAt } from "./tiles";
import type { World } from "./world";

const moves: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const zooms: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

export class MapView {
  readonly canvas: HTMLCanvasElement;
  readonly element: HTMLElement;
  /** A square as shown; -1 for none. */
  selected = -1;
  zoom = 1;
  private tiling: Tiling = { across: 1, down: 1, hex: false };
  private centre = [0, 0];
  private readonly hidden = new Set<string>();
  private shown?: { world: World; squares: HTMLCanvasElement; paints: Overlay[]; agents: Overlay[] };

  constructor(private readonly chosen: (byPointer: boolean) => unknown) {
    const label = "The map. Arrow keys choose a square, Escape none; plus and minus zoom; 0 shows all.";
    this.canvas = el("canvas", {
      id: "map",
      tabindex: 0,
      role: "application",
      "aria-label": label,
    });
    const button = (sign: string, name: string, factor: number) =>
      el("button", { "aria-label": name, title: name, click: () => this.zoomBy(factor) }, sign);
    const buttons = el(
      "div.zoom",
      {},
      button("+", "Zoom in", 1.6),
      button("−", "Zoom out", 1 / 1.6),
      button("⤢", "Show all", 0),
    );
    this.element = el("div.map", {}, this.canvas, buttons);
    this.listen();
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  /** Screen pixels to a square. */
  private get scale(): number {
    const [wide, high] = extentOf(this.tiling);
    return this.zoom * Math.min(this.canvas.clientWidth / wide, this.canvas.clientHeight / high);
  }

  private placeOf(event: MouseEvent): number[] {
    const { clientWidth, clientHeight } = this.canvas;
    return [event.offsetX - clientWidth / 2, event.offsetY - clientHeight / 2].map(
      (gap, axis) => this.centre[axis] + gap / this.scale,
    );
  }

  private listen(): void {
    let grip: number[] | null = null;
    let dragged = 0;
    this.canvas.onpointerdown = (event) => {
      [grip, dragged] = [this.placeOf(event), 0];
      this.canvas.setPointerCapture(event.pointerId);
    };
    this.canvas.onpointermove = (event) => {
      const held = grip;
      if (!held) return;
      dragged += Math.hypot(event.movementX, event.movementY);
      this.centre = this.placeOf(event).map((part, axis) => this.centre[axis] + held[axis] - part);
      this.draw();
    };
    this.canvas.onpointerup = () => {
      if (grip && dragged < 5) this.select(tileAt(this.tiling, grip), true);
      grip = null;
    };
    this.canvas.onpointercancel = () => (grip = null);
    this.canvas.onwheel = (event) => {
      // Scrolling the page past the map must not zoom it.
      if (!event.ctrlKey && document.activeElement !== this.canvas) return;
      if (!event.ctrlKey && this.zoom === 1 && event.deltaY > 0) return;
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, this.placeOf(event));
    };
    this.canvas.onkeydown = (event) => this.pressed(event);
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key === "Escape") return this.deselect();
    const { across, down } = this.tiling;
    const [move, factor] = [moves[event.key], zooms[event.key]];
    if ((!move && factor === undefined) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!move) return this.zoomBy(factor);
    const [x, y] =
      this.selected < 0
        ? tileAt(this.tiling, this.centre)
        : [this.selected % across, Math.floor(this.selected / across)];
    const pace = event.shiftKey ? 10 : 1;
    this.goTo(within(x + pace * move[0], 0, across - 1), within(y + pace * move[1], 0, down - 1));
  }

  private zoomBy(factor: number, about = this.centre): void {
    const zoom = within(this.zoom * factor, 1, Math.max(4, this.tiling.across / 8));
    this.centre = this.centre.map((part, axis) => about[axis] + ((part - about[axis]) * this.zoom) / zoom);
    this.zoom = zoom;
    this.draw();
  }

  private select([x, y]: number[], byPointer = false): void {
    const { across, down } = this.tiling;
    if (x < 0 || y < 0 || x >= across || y >= down) return;
    this.selected = y * across + x;
    this.chosen(byPointer);
    this.draw();
  }

  deselect(): void {
    this.selected = -1;
    this.chosen(false);
    this.canvas.focus({ preventScroll: true });
  }

  goTo(x: number, y: number): void {
    this.centre = middleOf(this.tiling, x, y);
    this.select([x, y]);
  }

  /** Another shape of map is shown whole. */
  fit(tiling: Tiling): void {
    const { across, down, hex } = this.tiling;
    if (tiling.across === across && tiling.down === down && tiling.hex === hex) return;
    const [wide, high] = extentOf(tiling);
    Object.assign(this, { tiling, centre: [wide / 2, high / 2], zoom: 1, selected: -1, shown: undefined });
    this.canvas.style.aspectRatio = `${wide}/${high}`;
  }

  show(world: World, { colourAt, paints }: Shading, agents: Overlay[]): void {
    this.shown = { world, squares: pixels(world.across, world.down, colourAt), paints, agents };
    this.draw();
  }

  switches(): HTMLElement[] {
    const flip = (name: string) => () => {
      if (!this.hidden.delete(name)) this.hidden.add(name);
      this.draw();
    };
    return Object.keys(overlays).map((name) =>
      el("label.chip", {}, el("input", { type: "checkbox", checked: true, change: flip(name) }), name),
    );
  }

  private draw(): void {
    const { canvas, scale, shown } = this;
    if (!shown || !scale) return;
    const size = [canvas.clientWidth, canvas.clientHeight];
    const extent = extentOf(this.tiling);
    const reach = extent.map((side, axis) => Math.min(side / 2, size[axis] / 2 / scale));
    this.centre = extent.map((side, axis) => within(this.centre[axis], reach[axis], side - reach[axis]));
    canvas.style.touchAction = this.zoom > 1 ? "none" : "pan-y";
    const wanted = Object.entries(overlays).flatMap(([name, { paint }]) => (this.hidden.has(name) ? [] : paint));
    const isLettering = (paint: unknown) => paint === overlays.Names.paint;
    const view = { ...shown, centre: this.centre, scale };
    paintWorld(canvas, view, [
      ...shown.paints,
      paintCoast,
      ...wanted.filter((paint) => !isLettering(paint)),
      ...shown.agents,
      ...wanted.filter(isLettering),
      (pen) => this.paintSelection(pen),
    ]);
  }

  private paintSelection(pen: Pen): void {
    if (this.selected < 0) return;
    const [outline, { across }] = [new Path2D(), this.tiling];
    addRun(outline, this.tiling, this.selected % across, Math.floor(this.selected / across), 1);
    for (const [colour, width] of Object.entries({ black: 5, white: 2 }))
      stroke(pen, outline, colour, width / this.scale);
  }
}
