// The map's canvas: panning, zooming and choosing a square, by pointer or by keyboard.
import { el } from "./dom.js";
import { pixels } from "./colours.js";
import { across, down } from "./history.js";
import { paintCoast } from "./ground.js";
import { overlays, paintWorld } from "./painter.js";

const within = (value, low, high) => Math.min(high, Math.max(low, value));

export class MapView {
  /** @param {(square: number) => void} chosen */
  constructor(chosen) {
    this.chosen = chosen;
    this.centre = [across / 2, down / 2];
    this.zoom = 1;
    this.selected = -1;
    this.hidden = new Set();
    const label = "The map. Arrow keys choose a square, Escape none; plus and minus zoom; 0 shows all.";
    this.canvas = el("canvas", {
      id: "map",
      tabindex: 0,
      role: "application",
      "aria-label": label,
      style: `aspect-ratio:${across}/${down}`,
    });
    const button = (sign, name, factor) =>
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
  get scale() {
    return this.zoom * Math.min(this.canvas.clientWidth / across, this.canvas.clientHeight / down);
  }

  /** @param {MouseEvent} event */
  placeOf(event) {
    const { clientWidth, clientHeight } = this.canvas;
    return [event.offsetX - clientWidth / 2, event.offsetY - clientHeight / 2].map(
      (gap, axis) => this.centre[axis] + gap / this.scale,
    );
  }

  listen() {
    let grip = null;
    let dragged = 0;
    this.canvas.onpointerdown = (event) => {
      [grip, dragged] = [this.placeOf(event), 0];
      this.canvas.setPointerCapture(event.pointerId);
    };
    this.canvas.onpointermove = (event) => {
      if (!grip) return;
      dragged += Math.hypot(event.movementX, event.movementY);
      this.centre = this.placeOf(event).map((part, axis) => this.centre[axis] + grip[axis] - part);
      this.draw();
    };
    this.canvas.onpointerup = () => {
      if (grip && dragged < 5) this.select(Math.floor(grip[0]), Math.floor(grip[1]));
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

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (event.key === "Escape") return this.deselect();
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const factor = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, 0: 0 }[event.key];
    if ((!move && factor === undefined) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!move) return this.zoomBy(factor);
    const [x, y] =
      this.selected < 0 ? this.centre.map(Math.floor) : [this.selected % across, Math.floor(this.selected / across)];
    const pace = event.shiftKey ? 10 : 1;
    this.goTo(within(x + pace * move[0], 0, across - 1), within(y + pace * move[1], 0, down - 1));
  }

  /** @type {(factor: number, about?: number[]) => void} */
  zoomBy(factor, about = this.centre) {
    const zoom = within(this.zoom * factor, 1, Math.max(4, across / 8));
    this.centre = this.centre.map((part, axis) => about[axis] + ((part - about[axis]) * this.zoom) / zoom);
    this.zoom = zoom;
    this.draw();
  }

  /** @type {(x: number, y: number) => void} */
  select(x, y) {
    if (x < 0 || y < 0 || x >= across || y >= down) return;
    this.selected = y * across + x;
    this.chosen(this.selected);
    this.draw();
  }

  deselect() {
    this.selected = -1;
    this.chosen(this.selected);
    this.canvas.focus({ preventScroll: true });
  }

  /** @type {(x: number, y: number) => void} */
  goTo(x, y) {
    this.centre = [x + 0.5, y + 0.5];
    this.select(x, y);
  }

  /** @type {(world: any, shades: import("./layers.js").Shading) => void} */
  show(world, { colourAt, paints }) {
    this.world = world;
    this.squares = pixels(across, down, colourAt);
    this.paints = paints;
    this.draw();
  }

  switches() {
    const flip = (name) => () => {
      if (!this.hidden.delete(name)) this.hidden.add(name);
      this.draw();
    };
    return Object.keys(overlays).map((name) =>
      el("label.chip", {}, el("input", { type: "checkbox", checked: "", change: flip(name) }), name),
    );
  }

  draw() {
    const { canvas, scale } = this;
    if (!this.world || !scale) return;
    const size = [canvas.clientWidth, canvas.clientHeight];
    const reach = [across, down].map((side, axis) => Math.min(side / 2, size[axis] / 2 / scale));
    this.centre = [across, down].map((side, axis) => within(this.centre[axis], reach[axis], side - reach[axis]));
    canvas.style.touchAction = this.zoom > 1 ? "none" : "pan-y";
    const wanted = Object.entries(overlays).flatMap(([name, paint]) => (this.hidden.has(name) ? [] : paint));
    const view = { world: this.world, squares: this.squares, centre: this.centre, scale };
    paintWorld(canvas, view, [...this.paints, paintCoast, ...wanted, (pen) => this.paintSelection(pen)]);
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintSelection(pen) {
    if (this.selected < 0) return;
    for (const [colour, width] of Object.entries({ black: 5, white: 2 })) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width / this.scale });
      pen.strokeRect(this.selected % across, Math.floor(this.selected / across), 1, 1);
    }
  }
}
