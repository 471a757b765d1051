import { el } from "../common/dom";
import { page } from "../common/page";

/** Sets a report's heading, and returns the element that the cards go in. */
export function frame(kind: string, facts: Record<string, string | number>, notes: (string | false)[]): HTMLElement {
  const title = el("div", {}, el("p.brand", {}, `Clashlab · ${kind}`), el("h1", {}, page.title || "Untitled"));
  const list = Object.entries(facts).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  const main = el(
    "main",
    {},
    notes.filter(Boolean).map((note) => el("p.note", {}, note)),
  );
  document.body.append(el("header", {}, el("div", {}, title, el("dl.facts", {}, list))), main);
  return main;
}
