// The top of the page: the games that are open, and the ways to keep one.
import { arrange, el, offer, setText } from "../common/dom";
import { desk } from "./desk";
import type { Launcher } from "./launcher";
import { addressOf, link } from "./link";
import type { BranchState } from "./protocol";

async function download(what: "save" | "scenario"): Promise<void> {
  const kept = await desk.attempt(link.ask("download", { ...desk.present, what }));
  if (!kept) return;
  const { path, command, hash } = kept;
  el("a", { href: addressOf("/download", { path }), download: path.split("/").at(-1) }).click();
  const message =
    what === "save"
      ? `Also kept as ${path}. To go on from it:`
      : `Also kept as ${path}. This plays it to the hash ${hash}:`;
  desk.notices.replace("kept", message, el("code", {}, command));
}

async function makeReport(): Promise<void> {
  if (await desk.attempt(link.ask("ask", { ...desk.present, what: "report" }))) await desk.look({ dock: "findings" });
}

async function close(branch: number): Promise<void> {
  const closed = await desk.attempt(link.ask("close", { branch }));
  if (closed?.said) desk.notices.replace("kept", closed.said, null);
}

export class Heading {
  private readonly tabs = el("div.branches");
  private readonly opener = el("button", { click: () => this.look(true) }, "+ Open");
  private readonly beside: HTMLSelectElement = el("select", {
    change: () => desk.look({ beside: Number(this.beside.value) }),
  });
  private readonly besideLabel = el("label", {}, "Beside", this.beside);
  private readonly hash = el("code", { id: "hash", title: "The hash of the world at its last turn" });
  private readonly tools = el(
    "div.tools",
    {},
    this.besideLabel,
    this.hash,
    el(
      "span.joined",
      { role: "group", "aria-label": "Download" },
      el("button", { click: () => download("save") }, "↓ Save"),
      el("button", { click: () => download("scenario") }, "Scenario"),
      el("button", { click: makeReport }, "Report"),
    ),
  );
  readonly element = el(
    "header",
    {},
    el("h1.brand", {}, "Clashlab"),
    el("nav", { "aria-label": "Games" }, this.tabs, this.opener),
    this.tools,
  );
  private readonly made = new Map<number, HTMLElement>();

  constructor(private readonly launcher: Launcher) {}

  show(shown?: BranchState): void {
    const { branches } = desk.state;
    arrange(
      this.tabs,
      branches.map((branch) => this.tab(branch, branch === shown)),
    );
    this.tools.hidden = !shown;
    this.opener.hidden = branches.length === 0;
    this.besideLabel.hidden = branches.length < 2;
    const others = branches.filter((branch) => branch !== shown);
    offer(this.beside, [["0", "nothing"], ...others.map(({ id, name }) => [String(id), name])]);
    this.beside.value = String(desk.beside?.id ?? 0);
    setText(this.hash, shown?.hash ?? "");
    const title = `${shown?.title || "Workbench"} · Clashlab`;
    if (document.title !== title) document.title = title;
  }

  private tab({ id, name, title }: BranchState, isShown: boolean): HTMLElement {
    const tab =
      this.made.get(id) ??
      el(
        "span.branch",
        {},
        el("button", { title, click: () => this.look(false, id) }, name),
        el("button", { "aria-label": `Close ${name}`, title: "Save and close", click: () => close(id) }, "✕"),
      );
    this.made.set(id, tab);
    tab.ariaCurrent = String(isShown);
    return tab;
  }

  /** Going to the branch that stands beside swaps the two. */
  private async look(atLauncher: boolean, branch = desk.present.branch): Promise<void> {
    this.launcher.isWanted = atLauncher;
    if (atLauncher) await this.launcher.show();
    const beside = branch === desk.view.beside ? desk.present.branch : desk.view.beside;
    await desk.look({ branch, beside, turn: null });
  }
}
