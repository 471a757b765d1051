import "../common/layout.css";
import "../common/parts.css";
import "../game/game.css";
import "./frame.css";
import "./controls.css";
import { el } from "../common/dom";
import { oneAtATime, pause } from "../common/pacing";
import { Bench } from "./bench";
import { desk } from "./desk";
import { Dock } from "./dock";
import { Heading } from "./heading";
import { Launcher } from "./launcher";
import { Refusal, link, unlessRefused } from "./link";

/** A replay that ends within this time is shown only when it is whole. */
const millisecondsOfQuickReplay = 1200;

const { notices } = desk;
const launcher = new Launcher();
const heading = new Heading(launcher);
const bench = new Bench();
const dock = new Dock();
const top = el("div.top", {}, bench.transport.element, notices.element);
document.body.append(heading.element, top, launcher.element, bench.element, dock.element);

const shownBranch = () => (launcher.isWanted ? undefined : desk.branch);
let settledAt = 0;

/** At once, even while the game is too busy to answer. */
function describe(): void {
  const branch = shownBranch();
  heading.show(branch);
  dock.open();
  if (branch) void unlessRefused(dock.show(), () => {}); // which must not wait for the map
  if (!branch && !launcher.isWanted && launcher.element.hidden) void launcher.show();
  launcher.element.hidden = branch !== undefined;
  for (const part of [bench.element, bench.transport.element, dock.element]) part.hidden = !branch;
  if (branch) bench.describe(branch);
  if (branch?.trouble) notices.show("trouble", `${branch.trouble}\nThe last good game stays.`, null);
  else notices.hide("trouble");
}

/** During play it rests for longer than it has worked, to leave the game the machine. */
const draw = oneAtATime(async () => {
  const branch = shownBranch();
  const began = performance.now();
  if (branch?.replaying_to === null) settledAt = began;
  if (!branch) return;
  if (branch.replaying_to !== null && began < settledAt + millisecondsOfQuickReplay) {
    await unlessRefused(bench.prepare(branch), () => {});
    return;
  }
  const isGone = () => !desk.state.branches.includes(branch) && desk.branch?.id !== branch.id;
  await unlessRefused(
    Promise.all([bench.show(branch, desk.beside), dock.show()]),
    (message) => isGone() || notices.show("refusal", message),
  );
  document.body.dataset.drawn = `${branch.name} ${branch.turn} ${branch.hash}`;
  const rest = performance.now() + Math.min(2000, 2 * (performance.now() - began));
  while (desk.branch?.hash === "" && performance.now() < rest) await pause(15);
});

desk.redraw = () => {
  describe();
  return draw();
};

link.on("state", (state) => {
  if (desk.branch?.replaying_to === null) settledAt = performance.now();
  desk.state = state;
  return desk.redraw();
});
link.on("incident", (sentence) => notices.replace("incident", sentence, null));
link.on("busy", (busy) => {
  if (!busy) return notices.hide("busy");
  const stop = el("button", { click: () => desk.attempt(link.ask("stop", {})) }, "Stop it");
  notices.show("busy", `${busy.who} has been at work for ${busy.seconds} seconds.`, stop);
});
link.on("connected", async (isConnected) => {
  if (!isConnected)
    return notices.show("offline", "The workbench is not running. Its terminal says where the games were saved.", null);
  notices.hide("offline");
  await desk.fetchOffers();
  await desk.redraw();
});

// The user may have made a file in an editor meanwhile.
addEventListener("focus", () => desk.fetchOffers().then(desk.redraw));

addEventListener("keydown", (event) => {
  const isTyping = (event.target as Element).closest(
    'dialog, select, input:not([type="range"], [type="radio"], [type="checkbox"])',
  );
  if (isTyping || event.altKey || !shownBranch()) return;
  const { transport } = bench;
  const plain: Record<string, () => unknown> = {
    k: () => transport.toggle(),
    n: () => transport.step(),
    "/": () => dock.line.focus(),
  };
  const action = event.ctrlKey || event.metaKey ? event.key === "z" && (() => transport.undo()) : plain[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// A part that is shared with the reports may ask for a turn on its own.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notices.show("refusal", event.reason.message);
});

// What stays at the top and the foot of the window takes room from the controls at the side.
const measure = new ResizeObserver(() => {
  document.documentElement.style.setProperty("--top", `${top.offsetHeight}px`);
  document.documentElement.style.setProperty("--foot", `${dock.element.offsetHeight}px`);
});
for (const part of [top, dock.element]) measure.observe(part);

for (const part of [bench.element, bench.transport.element, dock.element]) part.hidden = true;
link.connect();
