// At the foot of the window: the findings, and the Deity's console.
import { el, fill, hint, setText } from "../common/dom";
import { within } from "../common/numbers";
import { oneAtATime } from "../common/pacing";
import { desk } from "./desk";
import { Findings } from "./findings";
import { link } from "./link";

const panes = ["findings", "console"] as const;

export class Dock {
  readonly line = el("input", {
    type: "text",
    "aria-label": "Console",
    placeholder: "A command, such as: help",
    spellcheck: "false",
    autocomplete: "off",
    keydown: (event) => this.pressed(event),
  });
  private readonly findings = new Findings();
  private readonly transcript = el("div.transcript", { role: "log", "aria-label": "Transcript" });
  private readonly tally = el("span.tally");
  private readonly drawer = el("div.drawer", { tabindex: 0 }, this.findings.element, this.transcript);
  private readonly tabs = panes.map((pane) =>
    el(
      "button",
      { type: "button", click: () => desk.look({ dock: desk.view.dock === pane ? "" : pane }) },
      pane === "findings" ? ["Findings", this.tally] : "Console",
    ),
  );
  readonly element = el(
    "footer.dock",
    {},
    this.drawer,
    el("form", { submit: (event) => this.submit(event) }, this.tabs, this.line),
  );
  readonly show = oneAtATime(() => this.showTranscript());
  private said = -1;
  private typed: string[] = [];
  private recalled = 0;

  constructor() {
    link.on("finding", (finding) => {
      this.findings.show(finding);
      setText(this.tally, this.findings.tally);
    });
  }

  open(): void {
    const { dock } = desk.view;
    this.tabs.forEach((tab, at) => (tab.ariaExpanded = String(panes[at] === dock)));
    this.drawer.hidden = dock === "";
    this.findings.element.hidden = dock !== "findings";
    this.transcript.hidden = dock !== "console";
  }

  private async showTranscript(): Promise<void> {
    if (desk.state.said === this.said || desk.view.dock !== "console") return;
    this.said = desk.state.said;
    const lines = await link.ask("transcript", {});
    const entries = lines.map(({ asked, text, failed }) => [
      asked && el("b", {}, `› ${asked}`),
      text && el(failed ? "pre.error" : "pre", {}, text.trimEnd()),
    ]);
    fill(
      this.transcript,
      lines.length > 0 ? entries : hint("Every command of `clashlab deity` works here. Type help to list them."),
    );
    this.drawer.scrollTop = this.drawer.scrollHeight;
    this.typed = lines.map(({ asked }) => asked).filter(Boolean);
    this.recalled = this.typed.length;
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const line = this.line.value;
    this.line.value = "";
    if (/^\s*(step|until|rewind|undo)\b/.test(line)) desk.note({ turn: null }); // to see where it leads
    void desk.look({ dock: "console" });
    await desk.attempt(desk.follow(link.ask("console", { ...desk.where, line })));
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key === "Escape") void desk.look({ dock: "" });
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    this.recalled = within(this.recalled + (event.key === "ArrowUp" ? -1 : 1), 0, this.typed.length);
    this.line.value = this.typed[this.recalled] ?? "";
  }
}
