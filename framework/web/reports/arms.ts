// The table of a sweep's or a tuning's arms.
import { card, el, fill, hint } from "../common/dom";
import { figure, spaced } from "../common/numbers";
import { pageData } from "../common/page";
import { numberCell, table } from "../common/tables";
import type { Sweep, SweptArm } from "./experiment";

const data = pageData<Sweep>();
const listedAtFirst = 100;

const valuesOf = (arm: SweptArm) => [
  ...data.keys.map((key) => arm.settings[key]),
  ...data.metrics.map((metric) => arm.means[metric]),
];

function cellsOf(arm: SweptArm): HTMLElement[] {
  return valuesOf(arm).map((value, at) => {
    if (typeof value === "string") return el("td", {}, value);
    const runs = arm.runs[data.metrics[at - data.keys.length]] ?? data.seeds;
    return numberCell(figure(value) + (runs < data.seeds ? ` [${runs} of ${data.seeds} runs]` : ""));
  });
}

/** @param winner It is marked, and stands first until the reader sorts. */
export function armsCard(winner?: SweptArm): HTMLElement {
  const holder = el("div", { id: "arms" });
  const arms = data.arms.toSorted((a, b) => Number(b === winner) - Number(a === winner));
  let [listed, sortedBy, sign] = [listedAtFirst, -1, 1];
  const sortBy = (column: number) => {
    [sortedBy, sign] = [column, column === sortedBy ? -sign : -1];
    const keyOf = (arm: SweptArm) => valuesOf(arm)[column] ?? -Infinity;
    arms.sort((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))));
    show();
    holder.querySelectorAll("button")[column].focus();
  };
  const heading = (name: string, at: number) =>
    el("button", { click: () => sortBy(at), title: "Sort" }, name, at === sortedBy && (sign > 0 ? " ↑" : " ↓"));
  const listAll = () => {
    listed = arms.length;
    show().focus();
  };
  const more = el("button", { click: listAll }, `List all ${figure(arms.length)} arms`);
  const show = () => {
    const scroller = table(
      [...data.keys, ...data.metrics.map(spaced)].map(heading),
      arms.slice(0, listed).map(cellsOf),
    );
    const row = winner && scroller.querySelectorAll("tbody tr")[arms.indexOf(winner)];
    row?.classList.add("winner");
    row?.firstElementChild?.prepend(el("span.tag", {}, "best"), " ");
    scroller.tabIndex = 0;
    more.hidden = listed >= arms.length;
    fill(holder, scroller);
    return scroller;
  };
  show();
  return card("Means over the seeds", more, holder, arms.length > 1 && hint("Choose a heading to sort by it."));
}
