// The history in sentences.
import { card, chooser, data, el, figure, spaced } from "./dom.js";

const linesAtOnce = 300;
const turningPoints = [
  "founding",
  "war",
  "peace",
  "conquest",
  "secession",
  "revolution",
  "coup",
  "fall",
  "prophet",
  "conversion",
  "plague",
];

function readEvent([turn, kind, civ, other, x, y, text]) {
  const made = [spaced(kind), civ && `of ${civ}`, other && `and ${other}`, x >= 0 && `at ${x},${y}`]
    .filter(Boolean)
    .join(" ");
  return { turn, kind, civ, other, x, y, text: text || made[0]?.toUpperCase() + made.slice(1) };
}

const allEvents = (data.events ?? []).map(readEvent);
const isTurningPoint = (event) => turningPoints.includes(event.kind);

/** The latest turning points, or else events, newest first. @type {(turn: number, count: number) => any[]} */
export function newsAt(turn, count) {
  const past = allEvents.filter((event) => event.turn <= turn);
  return (past.some(isTurningPoint) ? past.filter(isTurningPoint) : past).slice(-count).reverse();
}

class Chronicle {
  constructor(timeline, jump) {
    this.timeline = timeline;
    this.jump = jump;
    this.events = allEvents;
    this.tests = {};
    this.list = el("ol.chronicle", { id: "chronicle", keydown: (event) => this.pressed(event) });
    this.count = el("p.hint", { id: "matches", "aria-live": "polite" });
  }

  /** The list is one stop for Tab; the arrows move within it. @param {KeyboardEvent} event */
  pressed(event) {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.list.querySelectorAll("button")];
    const next = buttons[Math.max(0, Math.min(buttons.length - 1, buttons.indexOf(event.target) + step))];
    this.makeStop(next);
    next.focus();
  }

  makeStop(stop) {
    for (const button of this.list.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  }

  turnPage(first, keptEvent) {
    this.listFrom(first);
    const kept = this.list.querySelectorAll("[data-turn]")[keptEvent - this.first];
    this.makeStop(kept);
    kept.focus();
  }

  filter(name, test) {
    this.tests[name] = test;
    this.matches = this.events.filter((event) => Object.values(this.tests).every((passes) => passes(event)));
    const shown = `${figure(this.matches.length)} of ${figure(this.events.length)}`;
    this.count.textContent = `${shown} events. Choose one to go to its time and place.`;
    this.first = -1;
    this.follow(this.timeline.turn);
  }

  /** Only the lines about the present are in the page. */
  listFrom(first) {
    this.first = Math.max(0, Math.min(first, this.matches.length - linesAtOnce));
    const shown = this.matches.slice(this.first, this.first + linesAtOnce);
    const entry = (event) =>
      el(
        "button",
        {
          "data-turn": event.turn,
          class: event.turn > this.timeline.turn ? "later" : "",
          click: () => this.jump(event),
        },
        el("b", {}, event.turn),
        el("span", {}, event.text),
        el("span.tag", {}, spaced(event.kind)),
      );
    const page = (label, to, kept) =>
      el("button", { click: () => this.turnPage(to, kept) }, el("b"), el("i", {}, label));
    const earlier = this.first > 0 ? [page("Earlier…", this.first - linesAtOnce, this.first - 1)] : [];
    const later =
      this.first + linesAtOnce < this.matches.length
        ? [page("Later…", this.first + linesAtOnce, this.first + linesAtOnce)]
        : [];
    this.list.replaceChildren(...[...earlier, ...shown.map(entry), ...later].map((button) => el("li", {}, button)));
  }

  follow(turn) {
    const now = Math.max(
      0,
      this.matches.findLastIndex((event) => event.turn <= turn),
    );
    if (this.first < 0 || now < this.first || now >= this.first + linesAtOnce) this.listFrom(now - linesAtOnce / 2);
    const buttons = this.list.querySelectorAll("[data-turn]");
    for (const button of buttons) button.classList.toggle("later", Number(button.dataset.turn) > turn);
    if (this.list.contains(document.activeElement)) return;
    this.makeStop(buttons[now - this.first]);
    this.list.scrollTop = (buttons[now - this.first]?.offsetTop ?? 0) - 280;
  }
}

/**
 * @param {import("./timeline.js").Timeline} timeline
 * @param {(event: {turn: number, x: number, y: number}) => void} jump
 */
export function chronicleCard(timeline, jump) {
  const chronicle = new Chronicle(timeline, jump);
  const distinct = (values) => [...new Set(values)].filter(Boolean).sort();
  const kinds = distinct(chronicle.events.map((event) => event.kind));
  const civs = distinct(chronicle.events.map((event) => event.civ));
  const kindTests = [() => true, isTurningPoint, ...kinds.map((kind) => (event) => event.kind === kind)];
  const usual = chronicle.events.length > linesAtOnce && chronicle.events.filter(isTurningPoint).length > 30 ? 1 : 0;
  const byCiv = (place) =>
    chronicle.filter("civ", (event) => place === 0 || [event.civ, event.other].includes(civs[place - 1]));
  const byWords = () =>
    chronicle.filter("words", (event) => event.text.toLowerCase().includes(search.value.toLowerCase()));
  const search = el("input", {
    type: "search",
    size: 12,
    placeholder: "Search",
    "aria-label": "Search the chronicle",
    input: byWords,
  });
  const controls = [
    chooser(
      "Kind",
      ["everything", "turning points", ...kinds.map(spaced)],
      (place) => chronicle.filter("kind", kindTests[place]),
      usual,
    ),
    chooser("Civ", ["all", ...civs], byCiv),
    search,
  ];
  chronicle.filter("kind", kindTests[usual]);
  timeline.followers.push((turn) => chronicle.follow(turn));
  return card("Chronicle", [], el("div.bar", {}, controls), chronicle.list, chronicle.count);
}
