// The control of one parameter.
import { el, offer, setText } from "../common/dom";
import { spaced } from "../common/numbers";
import { oneAtATime } from "../common/pacing";
import { unlessRefused } from "./link";
import type { Param } from "./protocol";

/** A range such as 0..1e9 is a limit and no guide, so its slider stays near the usual value. The box takes any. */
export function sliderRange({
  min,
  max,
  whole,
  initial,
  value,
}: Pick<Param, "min" | "max" | "whole" | "initial" | "value">) {
  const usual = Math.abs(Number(initial)) || Math.abs(Number(value)) || 1;
  const reach = Math.max(4 * usual, Math.abs(Number(value)) || 0);
  const isGuide = (end: number | null): end is number => end !== null && Math.abs(end) <= Math.max(25 * usual, 1);
  const low = isGuide(min) ? min : Math.max(min ?? -Infinity, Number(initial) < 0 || min !== null ? -reach : 0);
  const high = isGuide(max) ? max : Math.min(max ?? Infinity, Math.max(reach, low + reach));
  const power = Math.floor(Math.log10((high - low) / 50 || 1));
  const step = Number(`1e${whole ? Math.max(0, power) : power}`);
  // A slider counts its steps from its low end, and should stop at round values.
  const first = Number((Math.ceil(low / step - 1e-9) * step).toPrecision(12));
  return { min: String(first), max: String(high), step: String(step) };
}

export interface Turning {
  /** Resolves when the game is ready for the next value. */
  set(value: string): Promise<unknown>;
  /** Whether each value on the way is worth playing, or only the one where the slider is let go. */
  isLive(): boolean;
}

export class Dial {
  readonly element: HTMLElement;
  private readonly box: HTMLInputElement | HTMLSelectElement;
  private readonly slider?: HTMLInputElement;
  private readonly help = el("p.hint");
  private readonly error = el("p.error", { role: "alert", hidden: true });
  private readonly reset = el("button.quiet", { click: () => this.choose(this.param.initial ?? "") }, "↺");
  private readonly send = oneAtATime(() => this.sendWanted());
  /** Until the game has taken it. */
  private wanted: string | null = null;
  private isTyping = false;

  constructor(
    key: string,
    private param: Param,
    private readonly turning: Turning,
  ) {
    const typed = { "aria-label": key, change: () => this.choose(this.box.value) };
    if (param.control === "choice" || param.control === "flag") {
      this.box = el("select", typed);
      offer(
        this.box,
        (param.control === "flag" ? ["false", "true"] : param.choices).map((choice) => [choice]),
      );
    } else {
      const input = () => (this.isTyping = true);
      this.box = el("input", {
        ...typed,
        type: "text",
        spellcheck: "false",
        input,
        blur: () => (this.isTyping = false),
      });
    }
    if (param.control === "number") {
      const slider = el("input", { type: "range", "aria-label": `${key} slider` });
      slider.oninput = () => (turning.isLive() ? this.choose(slider.value) : (this.box.value = slider.value));
      slider.onchange = () => this.choose(slider.value);
      this.slider = slider;
    }
    this.reset.ariaLabel = this.reset.title = `Back to ${param.initial}`;
    const name = el("b", {}, spaced(param.name));
    this.element = el(
      `div.dial.${param.control}-dial`,
      { "data-dial": key },
      el("div", {}, name, this.reset, this.box),
      this.slider,
      this.help,
      this.error,
    );
    this.show(param);
  }

  show(param: Param): void {
    this.param = param;
    const { doc, range, exceptions, control, value, initial } = param;
    const bounds = control === "number" && range.replace("whole", "").trim();
    setText(
      this.help,
      [doc, bounds && `(${bounds})`, exceptions.length > 0 && `But ${exceptions.join(", ")}.`]
        .filter(Boolean)
        .join(" "),
    );
    const isUsual = initial === null || value === initial || Number(value) === Number(initial);
    this.element.classList.toggle("turned", !isUsual);
    this.reset.disabled = isUsual;
    if (this.wanted !== null || this.isTyping || this.slider?.matches(":active")) return;
    this.box.value = value;
    if (this.slider) Object.assign(this.slider, sliderRange(param), { value });
  }

  private async choose(value: string): Promise<void> {
    this.isTyping = false;
    this.box.value = this.wanted = value;
    await this.send();
    if (this.wanted === null) this.show(this.param);
  }

  private async sendWanted(): Promise<void> {
    const value = this.wanted;
    if (value === null) return;
    this.error.hidden = true;
    if (value !== this.param.value)
      await unlessRefused(this.turning.set(value), (message) =>
        Object.assign(this.error, { hidden: false, textContent: message }),
      );
    if (this.wanted === value) this.wanted = null;
  }
}
