// What there is to open.
import { card, el, fill, hint } from "../common/dom";
import { desk } from "./desk";
import { link } from "./link";

export class Launcher {
  readonly element = el("main.launcher", { hidden: true });
  /** Whether the user has asked for it, though a game is open. */
  isWanted = false;

  async show(): Promise<void> {
    await desk.fetchOffers();
    const { folder, stacks, bundled, scenarios, saves } = desk.offers;
    const opener = (look: string, source: string, ...label: (HTMLElement | string)[]) =>
      el(`button.${look}`, { click: () => this.open(source) }, label);
    const list = (sources: string[], otherwise: string) =>
      sources.length > 0
        ? el(
            "div.chips",
            {},
            sources.map((source) => opener("source", source, source)),
          )
        : hint(otherwise);
    const games = stacks.map(([name, title]) => opener("game", name, el("b", {}, name), el("span.hint", {}, title)));
    fill(
      this.element,
      el("p.verdict", {}, "Open a game to watch it, turn its dials, and ask it questions."),
      card("Games", [], el("div.games", {}, games)),
      card(
        "In this folder",
        el("code.hint", {}, folder),
        el("h3", {}, "Scenarios"),
        list(scenarios, "None yet. `clashlab new` starts one."),
        el("h3", {}, "Saves"),
        list(saves, "None yet."),
      ),
      card("Bundled scenarios", [], list(bundled, "")),
    );
  }

  private async open(source: string): Promise<void> {
    const opened = await desk.attempt(link.ask("open", { source }));
    if (!opened) return;
    this.isWanted = false;
    await desk.look({ branch: opened.branch, beside: 0, turn: null, civ: 0 });
  }
}
