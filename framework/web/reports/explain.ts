// The report of an explanation: the paths from the change to the metric, and the share of each link.
import { card, el, fill } from "../common/dom";
import { type Maybe, figure, signed } from "../common/numbers";
import { pageData } from "../common/page";
import { foldingTable, numberCell } from "../common/tables";
import { frame } from "./frame";

interface Share {
  through: string;
  share: Maybe;
  ci_low: Maybe;
  ci_high: Maybe;
  verdict: string;
  seeds: number;
  partial: boolean;
  blocked_by: string;
  notes: string[];
  command: string;
}

interface Explanation {
  change: string;
  metric: string;
  runs: number;
  summary: string[];
  notes: string[];
  effect: { difference: Maybe; seeds: number };
  links: Share[];
  together: Share | null;
  paths: string[][];
  /** For each path, the slot that leads to each of its stops. */
  slots: string[][];
  legend: Record<string, { doc: string; command: string }>;
}

/** A box, or the place that a passing arrow keeps in a row. */
interface Stop {
  x: number;
  y: number;
  row?: number;
  above: Stop[];
}

interface Box extends Stop {
  name: string;
  end: boolean;
}

interface Arrow {
  from: Box;
  to: Box;
  slot: string;
  loops: boolean;
  stops: Stop[];
}

interface Graph {
  boxes: Box[];
  arrows: Arrow[];
}

const data = pageData<Explanation>();

const looks: Record<string, string> = { carries: "higher", opposes: "lower" };
const rowHeight = 112;
const boxHeight = 54;

const asPercent = (share: Maybe) => (share === null ? "?" : `${Math.round(100 * share) + 0}%`);
const boundsOf = (link: Share) =>
  link.ci_low === null ? "no bounds" : `${asPercent(link.ci_low)} to ${asPercent(link.ci_high)}`;
const shareOf = (name: string) => data.links.find((link) => link.through === name);
const togetherOf = (name: string) => (data.together?.through.split("+").includes(name) ? data.together : undefined);

function drawn(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** Each box once. An arrow that would close a loop is marked, so that the rest all lead downwards. */
function pathGraph(): Graph {
  const boxCalled = (name: string, end = false): Box => ({ name, end, x: 0, y: 0, above: [] });
  const ends = [boxCalled(data.change, true), boxCalled(data.metric, true)];
  const boxes = new Map(data.paths.flat().map((name) => [name, boxCalled(name)]));
  const arrows: Arrow[] = [];
  const leadsTo = (from: Box, to: Box): boolean =>
    from === to || arrows.some((each) => each.from === from && !each.loops && leadsTo(each.to, to));
  data.paths.forEach((path, place) => {
    const stops = [ends[0], ...path.flatMap((name) => boxes.get(name) ?? []), ends[1]];
    stops.slice(1).forEach((to, at) => {
      const from = stops[at];
      if (arrows.some((each) => each.from === from && each.to === to)) return;
      arrows.push({ from, to, slot: data.slots[place][at] ?? "", loops: leadsTo(to, from), stops: [from] });
    });
  });
  return { boxes: [ends[0], ...boxes.values(), ends[1]], arrows };
}

/** A box lies below all that lead to it. An arrow that passes a row keeps a place in it, so that it crosses no box. */
function layOut({ boxes, arrows }: Graph) {
  const onward = arrows.filter((arrow) => !arrow.loops);
  const depth = (box: Box): number =>
    (box.row ??= Math.max(-1, ...onward.filter((arrow) => arrow.to === box).map((arrow) => depth(arrow.from))) + 1);
  const rows = Array.from({ length: depth(boxes[boxes.length - 1]) + 1 }, (): Stop[] => []);
  for (const box of boxes) rows[depth(box)].push(box);
  for (const arrow of onward) {
    for (let row = depth(arrow.from) + 1; row <= depth(arrow.to); ++row) {
      const stop: Stop = row === arrow.to.row ? arrow.to : { row, x: 0, y: 0, above: [] };
      if (stop !== arrow.to) rows[row].push(stop);
      stop.above.push(arrow.stops[arrow.stops.length - 1]);
      arrow.stops.push(stop);
    }
  }
  const room = (stop: Stop) => ("name" in stop ? 250 : 60);
  const across = (row: Stop[]) => row.reduce((sum, stop) => sum + room(stop), 0);
  const width = Math.max(...rows.map(across)) + 160;
  const pull = (stop: Stop) => stop.above.reduce((sum, each) => sum + each.x, 0) / stop.above.length;
  for (const [place, row] of rows.entries()) {
    let left = (width - across(row)) / 2;
    for (const stop of row.sort((a, b) => pull(a) - pull(b))) {
      Object.assign(stop, { x: left + room(stop) / 2, y: place * rowHeight + 4 });
      left += room(stop);
    }
  }
  return { width, height: (rows.length - 1) * rowHeight + boxHeight + 8 };
}

/** An arrow is as thick as the smaller share at its ends, and dashed unless both are shown to carry the effect. */
function arrowShape({ from, to, stops, loops, slot }: Arrow) {
  const shares = [from, to].filter((box) => !box.end).map((box) => togetherOf(box.name) ?? shareOf(box.name));
  const shown = shares.every((link) => link?.verdict === "carries");
  const thickness = shown ? 2 + 16 * Math.min(1, ...shares.map((link) => link?.share ?? 0)) : 1.5;
  const bend = (above: Stop, below: Stop) => {
    const middle = (above.y + boxHeight + below.y) / 2;
    return `L${above.x},${above.y + boxHeight}C${above.x},${middle} ${below.x},${middle} ${below.x},${below.y}`;
  };
  const side = Math.max(from.x, to.x) + 190;
  const [top, bottom] = [to.y + boxHeight / 2, from.y + boxHeight / 2];
  const d = loops
    ? `M${from.x + 115},${bottom}C${side},${bottom} ${side},${top} ${to.x + 115},${top}`
    : `M${from.x},${from.y + boxHeight}${stops
        .slice(1)
        .map((stop, at) => bend(stops[at], stop))
        .join("")}`;
  const last = loops
    ? { x: side - 14, y: (top + bottom) / 2 }
    : { x: (stops[stops.length - 2].x + to.x) / 2, y: to.y - (rowHeight - boxHeight) / 2 };
  return {
    line: drawn("path", { d, class: shown ? "shown" : "", "stroke-width": thickness }),
    label: drawn("text", { x: last.x + thickness / 2 + 5, y: last.y + 4 }, loops ? `↑ ${slot}` : slot),
  };
}

function boxFor(box: Box, show: (name: string) => void): HTMLElement {
  const style = `left:${box.x - 115}px;top:${box.y}px;height:${boxHeight}px`;
  if (box.end) return el("div.stop.end", { style, title: box.name }, el("b", {}, box.name));
  const link = shareOf(box.name);
  const together = togetherOf(box.name) ? `; ${asPercent(data.together?.share ?? null)} together` : "";
  const share = link
    ? `${asPercent(link.share)}${together || ` (${boundsOf(link)})`}${link.partial ? ", partial" : ""}`
    : "not blocked";
  const attributes = { style, type: "button", title: box.name, "data-link": box.name, click: () => show(box.name) };
  return el(
    `button.stop.${(togetherOf(box.name) ?? link)?.verdict ?? "undecided"}`,
    attributes,
    el("b", {}, box.name),
    el("small", {}, share),
  );
}

function pathsCard(): HTMLElement {
  const graph = pathGraph();
  const { width, height } = layOut(graph);
  const detail = el("div.link-detail", { "aria-live": "polite" });
  const show = (name: string) => {
    const { doc, command } = data.legend[name];
    fill(detail, el("p", {}, el("b", {}, name), doc && ` · ${doc}`), el("pre", {}, command));
  };
  const shapes = graph.arrows.map(arrowShape);
  const lines = drawn(
    "svg",
    { width, height, "aria-hidden": "true" },
    ...shapes.map((each) => each.line),
    ...shapes.map((each) => each.label),
  );
  const picture = el(
    "div.paths",
    { style: `width:${width}px;height:${height}px` },
    lines,
    graph.boxes.map((box) => boxFor(box, show)),
  );
  show(data.paths[0][0]);
  const hint =
    "From the change down to the metric, with the slot that passes it on. A line is thick where the share is large, " +
    "and dashed where a replayed step suggests it but blocked games have not shown it. Choose a link for the command that tests it.";
  const pane = el("div.scroll", {}, picture);
  // The change and the metric stand in the middle, however narrow the window.
  new ResizeObserver(() => pane.scrollTo((width - pane.clientWidth) / 2, 0)).observe(pane);
  return card("Paths", [], el("p.hint", {}, hint), pane, detail);
}

function sharesCard(links: Share[]): HTMLElement {
  const at = (share: number) => (100 * (Math.max(-0.5, Math.min(1.5, share)) + 0.5)) / 2;
  const rows = links.map((link) => {
    const whisker = el("i.whisker", { style: `left:${at(link.ci_low ?? -1)}%;right:${100 - at(link.ci_high ?? 2)}%` });
    const marks = link.share === null ? [] : [whisker, el("i.dot", { style: `left:${at(link.share)}%` })];
    const scale = [0, 1].map((share) => el("i.zero", { style: `left:${at(share)}%` }));
    const colour = looks[link.verdict] ?? "undecided";
    const test = el("details", {}, el("summary", {}, "command"), el("pre", {}, link.command));
    return [
      el("td.finding", {}, el("b", {}, link.through), el("small", {}, data.legend[link.through]?.doc ?? "")),
      el("td.middle", { style: "width:24%" }, el(`div.range.${colour}`, {}, scale, marks)),
      numberCell(asPercent(link.share), { "data-share": link.through }),
      numberCell(boundsOf(link)),
      numberCell(figure(link.seeds)),
      el("td.finding", {}, link.blocked_by, el("small", {}, link.notes.join(" ")), test),
    ];
  });
  const hint =
    "A share is the part of the effect that is lost when the link is blocked. Each link of a chain may have all of it, so shares need not add up.";
  return card(
    "Links",
    [],
    el("p.hint", {}, hint),
    foldingTable(["link", "none · all", "share", "95% interval", "seeds", "blocked by"], rows),
  );
}

export function showExplanation(): void {
  const facts = {
    metric: data.metric,
    effect: signed(data.effect.difference),
    seeds: figure(data.effect.seeds),
    games: figure(data.runs),
  };
  const links = [...data.links, data.together].filter((link) => link !== null);
  frame("explanation", facts, data.notes).append(
    card(
      "Finding",
      [],
      data.summary.map((sentence) => el("p.verdict", {}, sentence)),
    ),
    ...(data.paths.length > 0 ? [pathsCard()] : []),
    ...(links.length > 0 ? [sharesCard(links)] : []),
  );
}
