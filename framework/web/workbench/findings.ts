// The answers to questions, each with the command that repeats it.
import { el, hint, setText } from "../common/dom";
import { desk } from "./desk";
import { addressOf, link } from "./link";
import type { Finding } from "./protocol";

class FindingCard {
  private readonly state = el("span.tag");
  private readonly progress = el("progress", { "aria-label": "Progress" });
  private readonly cancel: HTMLElement;
  private readonly links: HTMLElement;
  private readonly output = el("pre.output", { tabindex: 0 });
  readonly element: HTMLElement;

  constructor({ id, title, command }: Finding) {
    const href = addressOf("/report", { finding: String(id) });
    this.cancel = el("button", { click: () => desk.attempt(link.ask("cancel", { finding: id })) }, "Cancel");
    this.links = el(
      "span.bar",
      {},
      el("a", { href, target: "_blank" }, "Open the report"),
      el("a", { href, download: "report.html" }, "Download"),
    );
    const copy = el("button.quiet", { click: () => navigator.clipboard.writeText(command) }, "Copy");
    const heading = el("div.bar", {}, el("h2", {}, title), this.progress, this.state, this.cancel, this.links);
    this.element = el(
      "article.stack.answer",
      { "aria-label": title },
      heading,
      this.output,
      el("div.command", {}, el("code", {}, command), copy),
    );
  }

  show({ state, progress, output, has_report }: Finding): void {
    const isOpen = state === "waiting" || state === "running";
    this.element.dataset.state = state;
    setText(this.state, state);
    setText(this.output, output.trimEnd());
    this.state.hidden = state === "done";
    this.output.hidden = output === "";
    this.progress.hidden = this.cancel.hidden = !isOpen;
    this.links.hidden = !has_report;
    if (progress >= 0) this.progress.value = progress;
  }
}

export class Findings {
  private readonly empty = hint("Choose a value or an event and ask why; or make a change, and compare or explain it.");
  readonly element = el("div.stack", {}, this.empty);
  private readonly cards = new Map<number, FindingCard>();

  /** "2 of 3" while some are still running. */
  get tally(): string {
    const open = this.element.querySelectorAll("progress:not([hidden])").length;
    return open > 0 ? `${this.cards.size - open} of ${this.cards.size}` : String(this.cards.size || "");
  }

  show(finding: Finding): void {
    const card = this.cards.get(finding.id) ?? new FindingCard(finding);
    if (!this.cards.has(finding.id)) {
      this.element.prepend(card.element);
      this.element.parentElement?.scrollTo(0, 0);
    }
    this.cards.set(finding.id, card);
    this.empty.hidden = true;
    card.show(finding);
  }
}
