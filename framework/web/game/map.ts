// The map's canvas: panning, zooming and choosing a square, by pointer or by keyboard.
import { pixels } from "../common/colours";
import { el } from "../common/dom";
import { within } from "../common/numbers";
import { type Overlay, type Pen, paintCoast } from "./ground";
import type { Shading } from "./layers";
import { overlays, paintWorld } from "./painter";
import type { World } from "./world";

const moves: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const zooms: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 };

export class MapView {
  readonly canvas: HTMLCanvasElement;
  readonly element: HTMLElement;
  /** A square as shown; -1 for none. */
  selected = -1;
  zoom = 1;
  private across = 1;
  private down = 1;
  private centre = [0, 0];
  private readonly hidden = new Set<string>();
  private shown?: { world: World; squares: HTMLCanvasElement; paints: Overlay[] };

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
    return this.zoom * Math.min(this.canvas.clientWidth / this.across, this.canvas.clientHeight / this.down);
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
      if (grip && dragged < 5) this.select(Math.floor(grip[0]), Math.floor(grip[1]), true);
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
    const { across, down } = this;
    const [move, factor] = [moves[event.key], zooms[event.key]];
    if ((!move && factor === undefined) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!move) return this.zoomBy(factor);
    const [x, y] =
      this.selected < 0 ? this.centre.map(Math.floor) : [this.selected % across, Math.floor(this.selected / across)];
    const pace = event.shiftKey ? 10 : 1;
    this.goTo(within(x + pace * move[0], 0, across - 1), within(y + pace * move[1], 0, down - 1));
  }

  private zoomBy(factor: number, about = this.centre): void {
    const zoom = within(this.zoom * factor, 1, Math.max(4, this.across / 8));
    this.centre = this.centre.map((part, axis) => about[axis] + ((part - about[axis]) * this.zoom) / zoom);
    this.zoom = zoom;
    this.draw();
  }

  private select(x: number, y: number, byPointer = false): void {
    if (x < 0 || y < 0 || x >= this.across || y >= this.down) return;
    this.selected = y * this.across + x;
    this.chosen(byPointer);
    this.draw();
  }

  deselect(): void {
    this.selected = -1;
    this.chosen(false);
    this.canvas.focus({ preventScroll: true });
  }

  goTo(x: number, y: number): void {
    this.centre = [x + 0.5, y + 0.5];
    this.select(x, y);
  }

  /** Another shape of map is shown whole. */
  fit({ across, down }: { across: number; down: number }): void {
    if (across === this.across && down === this.down) return;
    Object.assign(this, { across, down, centre: [across / 2, down / 2], zoom: 1, selected: -1, shown: undefined });
    this.canvas.style.aspectRatio = `${across}/${down}`;
  }

  show(world: World, { colourAt, paints }: Shading): void {
    this.shown = { world, squares: pixels(world.across, world.down, colourAt), paints };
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
    const { canvas, scale, shown, across, down } = this;
    if (!shown || !scale) return;
    const size = [canvas.clientWidth, canvas.clientHeight];
    const reach = [across, down].map((side, axis) => Math.min(side / 2, size[axis] / 2 / scale));
    this.centre = [across, down].map((side, axis) => within(this.centre[axis], reach[axis], side - reach[axis]));
    canvas.style.touchAction = this.zoom > 1 ? "none" : "pan-y";
    const wanted = Object.entries(overlays).flatMap(([name, paint]) => (this.hidden.has(name) ? [] : paint));
    const view = { ...shown, centre: this.centre, scale };
    paintWorld(canvas, view, [...shown.paints, paintCoast, ...wanted, (pen) => this.paintSelection(pen)]);
  }

  private paintSelection(pen: Pen): void {
    if (this.selected < 0) return;
    for (const [colour, width] of Object.entries({ black: 5, white: 2 })) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width / this.scale });
      pen.strokeRect(this.selected % this.across, Math.floor(this.selected / this.across), 1, 1);
    }
  }
}
