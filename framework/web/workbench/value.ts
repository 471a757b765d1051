// One value of the world, to ask about or to edit.
import { el, fill, hint, offer } from "../common/dom";
import { spaced } from "../common/numbers";
import { desk } from "./desk";
import { link, unlessRefused } from "./link";
import type { Place } from "./protocol";

const dialog = el("dialog.card", { "aria-label": "A value" });

/** @param turn The game has been stopped there. */
export async function showValue(place: Place, owner: string, turn: number): Promise<void> {
  const where = { ...desk.present, turn };
  const cell = await desk.attempt(link.ask("cell", { ...where, ...place }));
  if (!cell) return;
  const control = cell.choices.length > 0 ? el("select") : el("input", { type: "text", spellcheck: "false" });
  if (control instanceof HTMLSelectElement) offer(control, cell.choices);
  Object.assign(control, { value: cell.value, disabled: cell.refusal !== "", ariaLabel: "Value" });
  const error = el("p.error", { role: "alert" });
  const closeAfter = (work: Promise<unknown>) =>
    unlessRefused(
      work.then(() => dialog.close()),
      (message) => (error.textContent = message),
    );
  const submit = (event: Event) => {
    event.preventDefault();
    return closeAfter(desk.follow(link.ask("edit", { ...where, ...place, value: control.value })));
  };
  const askWhy = () =>
    closeAfter(link.ask("ask", { ...where, ...place, what: "why" }).then(() => desk.look({ dock: "findings" })));
  const isPast = turn < (desk.branch?.turn ?? 0);
  const close = el("button.quiet", { "aria-label": "Close", click: () => dialog.close() }, "✕");
  fill(
    dialog,
    el("div.bar", {}, el("h2", {}, `${owner}: ${spaced(place.field)}, in turn ${turn}`), close),
    hint([cell.doc, cell.unit, cell.range].filter(Boolean).join(" · ")),
    el(
      "form.finder",
      { submit },
      control,
      el("button", { disabled: cell.refusal !== "" }, "Set"),
      el("button.primary", { type: "button", click: askWhy }, "Why?"),
    ),
    hint(cell.refusal || (isPast ? "Setting it starts a branch at this turn." : "Undo takes it back.")),
    error,
  );
  document.body.append(dialog);
  dialog.showModal();
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
}
