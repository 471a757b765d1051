// The turn that the whole page shows.
import { data, el } from "./dom.js";

const millisecondsATurn = 60;

export class Timeline {
  constructor() {
    /** @type {((turn: number) => any)[]} */
    this.followers = [];
    /** @type {object | null} A token of the playing that is under way. */
    this.playing = null;
    const range = {
      type: "range",
      id: "turn",
      min: data.first,
      max: data.last,
      value: data.last,
      "aria-label": "Turn",
    };
    this.slider = el("input", { ...range, input: () => this.go(this.turn) });
    this.button = el("button", { id: "play", click: () => this.play() }, "Play");
    this.label = el("output", { "aria-live": "off" });
    this.element = el("div.card.timeline", {}, this.button, this.slider, this.label);
  }

  get turn() {
    return Number(this.slider.value);
  }

  /** @param {number} turn */
  async go(turn) {
    this.slider.value = Math.round(turn);
    this.label.textContent = `Turn ${this.turn}`;
    await Promise.all(this.followers.map((follow) => follow(this.turn)));
  }

  async play() {
    const run = (this.playing = this.playing ? null : {});
    this.button.textContent = run ? "Pause" : "Play";
    if (run && this.turn === data.last) await this.go(data.first);
    const stride = Math.ceil((data.last - data.first) / 500);
    while (run && this.playing === run && this.turn < data.last)
      await Promise.all([this.go(this.turn + stride), new Promise((resume) => setTimeout(resume, millisecondsATurn))]);
    if (run && this.playing === run) this.play();
  }
}
