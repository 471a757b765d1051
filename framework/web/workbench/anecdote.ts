// After a change: what one history is worth, and the questions that can be asked of it.
import { el, offer, setText } from "../common/dom";
import { spaced } from "../common/numbers";
import { desk } from "./desk";
import { link } from "./link";
import type { BranchState, Requests, Setup } from "./protocol";

async function ask(question: Requests["ask"][0]): Promise<void> {
  if (await desk.attempt(link.ask("ask", question))) await desk.look({ dock: "findings" });
}

export class Anecdote {
  private readonly label = el("b");
  private readonly seeds = el("select", { "aria-label": "Seeds" });
  private readonly metric = el("select", { "aria-label": "Metric to explain" });
  private readonly compare = el(
    "span.joined",
    {},
    el(
      "button.primary",
      { click: () => ask({ ...desk.present, what: "compare", seeds: Number(this.seeds.value) }) },
      "Compare",
    ),
    this.seeds,
  );
  private readonly explain = el(
    "span.joined",
    {},
    el("button", { click: () => ask({ ...desk.present, what: "explain", metric: this.metric.value }) }, "Explain"),
    this.metric,
  );
  readonly element = el(
    "section.anecdote",
    { "aria-label": "The last change", hidden: true },
    el("p", {}, this.label, " One history is an anecdote: it may be luck."),
    this.compare,
    this.explain,
  );

  constructor() {
    offer(
      this.seeds,
      ["10", "30", "100"].map((count) => [count, `on ${count} seeds`]),
    );
    this.seeds.value = "30";
  }

  show({ change }: BranchState, { metrics }: Setup): void {
    this.element.hidden = !change || metrics.length === 0;
    if (!change) return;
    setText(
      this.label,
      `${change.label.replace(/^the /, "The ")}${change.turn > 0 ? `, in turn ${change.turn}` : ""}.`,
    );
    offer(
      this.metric,
      metrics.map(({ name }) => [name, spaced(name)]),
    );
    this.compare.hidden = !change.can_compare;
    this.explain.hidden = !change.can_explain;
  }
}
