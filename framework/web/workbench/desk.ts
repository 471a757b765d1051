// What this tab is looking at, and the way by which its parts change the game.
import { link, unlessRefused } from "./link";
import { Notices } from "./notices";
import type { BranchState, Offers, State, Where } from "./protocol";

/** It outlasts a reloading of the page, and each tab has its own. */
interface View {
  branch: number;
  /** A second branch to show, or 0. */
  beside: number;
  /** Null follows the present. */
  turn: number | null;
  civ: number;
  speed: number;
  panel: "dials" | "play";
  dock: "findings" | "console" | "";
}

const usualView: View = { branch: 0, beside: 0, turn: null, civ: 0, speed: 10, panel: "dials", dock: "" };

class Desk {
  readonly notices = new Notices();
  readonly view: View = { ...usualView, ...JSON.parse(sessionStorage.getItem("view") ?? "{}") };
  state: State = { branches: [], from_start: true, said: 0 };
  offers: Offers = { folder: "", stacks: [], bundled: [], scenarios: [], saves: [], scripts: [], models: [] };
  /** Draws the page anew. */
  redraw: () => Promise<void> = async () => {};

  get branch(): BranchState | undefined {
    const { branches } = this.state;
    return branches.find(({ id }) => id === this.view.branch) ?? branches.at(-1);
  }

  get beside(): BranchState | undefined {
    return this.state.branches.find((each) => each.id === this.view.beside && each !== this.branch);
  }

  get present(): Where {
    return { branch: this.branch?.id ?? 0 };
  }

  get where(): Where {
    return { ...this.present, turn: this.view.turn ?? undefined };
  }

  note(changes: Partial<View>): void {
    sessionStorage.setItem("view", JSON.stringify(Object.assign(this.view, changes)));
  }

  look(changes: Partial<View>): Promise<void> {
    this.note(changes);
    return this.redraw();
  }

  /** If it is refused, the page says why. */
  attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    this.notices.hide("refusal");
    return unlessRefused(work, (message) => this.notices.show("refusal", message));
  }

  /** Goes to the branch that a change was made in, if it is a new one. */
  async follow(change: Promise<{ branch: number }>): Promise<void> {
    const from = this.present.branch;
    const { branch } = await change;
    if (branch !== from) await this.look({ branch, turn: null });
  }

  async fetchOffers(): Promise<void> {
    this.offers = (await this.attempt(link.ask("offers", {}))) ?? this.offers;
  }
}

export const desk = new Desk();
