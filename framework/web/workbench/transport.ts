// Play, step, the speed and the slider. Past turns are only shown; at the last one, Play makes new ones.
import { el, offer, setText } from "../common/dom";
import { Timeline } from "../game/timeline";
import { desk } from "./desk";
import { link } from "./link";
import type { BranchState } from "./protocol";

/** Turns a second; 0 for all that it can. */
const speeds = [1, 3, 10, 30, 100, 0];

export class Transport extends Timeline {
  private readonly speed = el("select", { "aria-label": "Speed", change: () => this.chooseSpeed() });
  private readonly undoer = el("button", { click: () => this.undo() }, "Undo");
  private readonly status = el("span.hint.status");

  constructor() {
    super();
    offer(
      this.speed,
      speeds.map((speed) => [String(speed), speed ? `${speed} / s` : "full speed"]),
    );
    this.speed.value = String(desk.view.speed);
    this.button.title = "Play or pause (K)";
    this.button.after(el("button", { title: "One turn on (N)", click: () => this.step() }, "Step"), this.speed);
    const brancher = el(
      "button",
      { title: "A second game that goes on from this turn", click: () => this.split() },
      "Branch here",
    );
    this.element.append(this.status, brancher, this.undoer);
  }

  /** Labels the controls, which must not wait for the map. */
  describe(branch: BranchState): void {
    const { replaying_to: goal, stopped, undo } = branch;
    setText(this.status, goal !== null ? `replaying to ${goal}` : stopped ? "game over" : "");
    Object.assign(this.undoer, { disabled: !undo && goal === null, title: undo ? `Undo ${undo} (Ctrl+Z)` : "" });
    this.labelButton();
  }

  show(range: { first: number; last: number }): Promise<void> {
    this.setRange(range);
    return super.go(desk.view.turn ?? range.last);
  }

  override go(turn: number): Promise<void> {
    desk.note({ turn: Math.round(turn) < this.last ? Math.max(this.first, Math.round(turn)) : null });
    return super.go(turn);
  }

  override async toggle(): Promise<void> {
    if (this.isPlaying) return this.stop();
    if (this.turn < this.last && !(await this.showUntilLast(this.turn, () => this.pace()))) return;
    await this.playOn({ speed: desk.view.speed });
  }

  async step(): Promise<void> {
    if (this.turn < this.last && desk.view.turn !== null) return this.seek(this.turn + 1);
    await this.playOn({ turns: 1 });
  }

  async undo(): Promise<void> {
    await desk.attempt(link.ask("undo", desk.present));
    await desk.look({ turn: null });
  }

  protected override get isPlaying(): boolean {
    return super.isPlaying || desk.branch?.playing === true;
  }

  protected override stop(): void {
    for (const branch of [desk.branch, desk.beside])
      if (branch?.playing) void desk.attempt(link.ask("pause", { branch: branch.id }));
    super.stop();
  }

  private pace(): [turns: number, milliseconds: number] {
    const speed = desk.view.speed || 200;
    const turns = Math.ceil(speed / 20);
    return [turns, (1000 * turns) / speed];
  }

  /** The branch beside plays along, unless it is ahead. */
  private async playOn(how: { speed: number } | { turns: number }): Promise<void> {
    const { branch, beside } = desk;
    const games = beside && branch && beside.turn <= branch.turn ? [branch, beside] : [branch];
    desk.note({ turn: null });
    desk.notices.hide("incident");
    await desk.attempt(Promise.all(games.map((game) => game && link.ask("play", { branch: game.id, ...how }))));
  }

  private async chooseSpeed(): Promise<void> {
    desk.note({ speed: Number(this.speed.value) });
    if (desk.branch?.playing) await this.playOn({ speed: desk.view.speed });
  }

  private async split(): Promise<void> {
    const parent = desk.present.branch;
    this.stop();
    const made = await desk.attempt(link.ask("split", { branch: parent, turn: this.turn }));
    if (made) await desk.look({ branch: made.branch, beside: parent, turn: null });
  }
}
