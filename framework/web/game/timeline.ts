// The turn that the whole page shows.
import { el, setText } from "../common/dom";
import { within } from "../common/numbers";
import { pause } from "../common/pacing";

export class Timeline {
  readonly followers: ((turn: number) => unknown)[] = [];
  turn = 0;
  protected first = 0;
  protected last = 0;
  /** A token of the showing of past turns that is under way. */
  protected reel: object | null = null;
  protected readonly button = el("button.primary", { id: "play", click: () => this.toggle() }, "Play");
  protected readonly slider: HTMLInputElement = el("input", {
    type: "range",
    id: "turn",
    "aria-label": "Turn",
    input: () => this.seek(Number(this.slider.value)),
  });
  private readonly label = el("output", { "aria-live": "off" });
  readonly element = el("div.card.timeline", {}, this.button, this.slider, this.label);

  setRange({ first, last }: { first: number; last: number }): void {
    Object.assign(this, { first, last });
    Object.assign(this.slider, { min: first, max: last });
  }

  async go(turn: number): Promise<void> {
    this.turn = within(Math.round(turn), this.first, this.last);
    this.slider.value = String(this.turn);
    setText(this.label, `Turn ${this.turn}`);
    await Promise.all(this.followers.map((follow) => follow(this.turn)));
  }

  /** Goes where the reader asks, and stays there. */
  seek(turn: number): Promise<void> {
    this.stop();
    return this.go(turn);
  }

  protected get isPlaying(): boolean {
    return this.reel !== null;
  }

  protected stop(): void {
    this.reel = null;
    this.labelButton();
  }

  protected labelButton(): void {
    setText(this.button, this.isPlaying ? "Pause" : "Play");
  }

  protected async toggle(): Promise<void> {
    if (this.isPlaying) return this.stop();
    const stride = Math.ceil((this.last - this.first) / 500);
    await this.showUntilLast(this.turn === this.last ? this.first : this.turn, () => [stride, 60]);
  }

  /** Returns whether it got there. */
  protected async showUntilLast(from: number, pace: () => [turns: number, milliseconds: number]): Promise<boolean> {
    const reel = (this.reel = {});
    this.labelButton();
    await this.go(from);
    while (this.reel === reel && this.turn < this.last) {
      const [turns, milliseconds] = pace();
      await Promise.all([this.go(this.turn + turns), pause(milliseconds)]);
    }
    if (this.reel !== reel) return false;
    this.reel = null;
    this.labelButton();
    return true;
  }
}
