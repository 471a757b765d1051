// The slots of a run, with their fields, their parameters and the time that each took.
import { card, el, hint } from "../common/dom";
import { figure } from "../common/numbers";
import { table } from "../common/tables";

type Param = [name: string, value: string, doc: string, changed: boolean];

export interface Slot {
  name: string;
  model: string;
  summary: string;
  seconds: number;
  params: Param[];
  bindings: Record<string, string[]>;
}

function slotPanel(slot: Slot, longest: number): HTMLElement {
  const meter = el("span.meter", {}, el("i", { style: `width:${(100 * slot.seconds) / longest}%` }));
  const time = el("span.hint.time", {}, meter, `${figure(1000 * slot.seconds, 3)} ms`);
  const titles = [el("b", {}, slot.name), el("code", {}, slot.model), el("span.hint", {}, slot.summary)];
  const binding = ([kind, names]: [string, string[]]) => el("p", {}, el("b", {}, `${kind} `), names.join(", "));
  const param = ([name, value, doc, changed]: Param) => [name, el(changed ? "td.changed" : "td", {}, value), doc];
  const params = slot.params.length > 0 && table(["parameter", "value", "meaning"], slot.params.map(param));
  const inside = el("div", {}, Object.entries(slot.bindings).map(binding), params);
  return el("details.slot", {}, el("summary", {}, titles, time), inside);
}

export function wiringCard(slots: Slot[]): HTMLElement {
  const longest = Math.max(1e-9, ...slots.map((slot) => slot.seconds));
  const help =
    "The slots in the order in which they step, with the time that each took. " +
    "Open one for its fields and parameters; those in bold were set by the scenario.";
  const panels = slots.map((slot) => slotPanel(slot, longest));
  return card("Wiring", [], hint(help), el("div", {}, panels));
}
