// What the user should know now, under the slider. There is at most one of each kind.
import { type Child, el, setText } from "../common/dom";

const looks = {
  offline: "bad",
  busy: "warn",
  incident: "bad",
  trouble: "bad",
  refusal: "bad",
  event: "info",
  kept: "info",
};
type Kind = keyof typeof looks;

export class Notices {
  readonly element = el("div.notices");
  private readonly shown = new Map<Kind, { notice: HTMLElement; text: HTMLElement }>();

  /** Showing it again changes only its text, so that a button can be pressed while it counts. */
  show(kind: Kind, message: string, controls: Child = this.dismisser(kind)): void {
    const known = this.shown.get(kind);
    if (known) return setText(known.text, message);
    const text = el("p", {}, message);
    const role = looks[kind] === "bad" ? "alert" : "status";
    const notice = el(`div.notice.${looks[kind]}`, { role, "data-notice": kind }, text, controls);
    this.shown.set(kind, { notice, text });
    this.element.append(notice);
  }

  /** With other controls than before. */
  replace(kind: Kind, message: string, controls: Child): void {
    this.hide(kind);
    this.show(kind, message, [controls, this.dismisser(kind)]);
  }

  hide(kind: Kind): void {
    this.shown.get(kind)?.notice.remove();
    this.shown.delete(kind);
  }

  private dismisser(kind: Kind): HTMLElement {
    return el("button.quiet", { "aria-label": "Dismiss", click: () => this.hide(kind) }, "✕");
  }
}
