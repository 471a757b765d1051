// Win rates, as the reports of a tournament and of an exploit show them.
import { card, el } from "../common/dom";
import type { Maybe } from "../common/numbers";

export interface Bounds {
  ci_low: Maybe;
  ci_high: Maybe;
}

export interface Rate extends Bounds {
  win_rate: Maybe;
}

export const percentText = (share: Maybe): string => (share === null ? "–" : `${Math.round(100 * share) + 0}%`);

export function boundsText({ ci_low, ci_high }: Bounds, text = percentText): string {
  return ci_low === null ? "–" : `${text(ci_low)} to ${text(ci_high)}`;
}

/** A dot and its interval, on a scale from `least` to 1, with an upright line at `mark`. */
export function rangeCell(value: Maybe, bounds: Bounds, mark: Maybe, look: string, least = 0): HTMLTableCellElement {
  const at = (share: number) => (100 * (Math.max(share, least) - least)) / (1 - least);
  const { ci_low: low, ci_high: high } = bounds;
  const parts = [
    el("i.track"),
    mark !== null && el("i.zero", { style: `left:${at(mark)}%` }),
    low !== null && high !== null && el("i.whisker", { style: `left:${at(low)}%;right:${100 - at(high)}%` }),
    value !== null && el("i.dot", { style: `left:${at(value)}%` }),
  ];
  return el("td.middle", { style: "width:36%" }, el(`div.range.${look}`, {}, parts));
}

export function findingCard(sentences: string[]): HTMLElement {
  const paragraphs = sentences.map((sentence) => el("p.verdict", {}, sentence));
  return card("Finding", [], paragraphs);
}
