// The report of one game.
import { el } from "../common/dom";
import { pageData } from "../common/page";
import { Chronicle } from "../game/chronicle";
import type { GameEvent } from "../game/history";
import { Stage } from "../game/stage";
import { Timeline } from "../game/timeline";
import { CivsChart, MetricCharts } from "../game/trends";
import { frame } from "./frame";
import { type Recorded, Recording } from "./recording";
import { type Slot, wiringCard } from "./wiring";

const data = pageData<Recorded & { seed: number; hash: string; has_map: boolean; notes: string[]; slots: Slot[] }>();

export async function showRun(): Promise<void> {
  const facts = {
    Seed: data.seed,
    Turns: `${data.first}–${data.last}`,
    ...(data.has_map && { Map: `${data.width} × ${data.height}${data.hex ? " hexes" : ""}` }),
    Hash: data.hash,
  };
  const main = frame("run", facts, data.notes);
  const history = new Recording(data);
  const timeline = new Timeline();
  const stage = data.has_map ? new Stage() : undefined;
  const civs = new CivsChart((turn) => timeline.seek(turn));
  const metrics = new MetricCharts((turn) => timeline.seek(turn));
  const chronicle = new Chronicle((event: GameEvent) => {
    timeline.seek(event.turn);
    stage?.visit(event);
  });
  const story = el("div.halves", {}, civs.element, chronicle.element);
  // A game with no civs is mostly told by its metrics.
  const hasCivs = data.fields.some((field) => field.table === "civ");
  main.append(timeline.element, ...(stage ? [stage.element] : []));
  main.append(...(hasCivs ? [story, metrics.element] : [metrics.element, story]), wiringCard(data.slots));
  timeline.setRange(history);
  metrics.show(history);
  chronicle.show(history);
  await civs.show(history);
  if (stage) timeline.followers.push((turn) => stage.show(history, turn));
  for (const part of [civs, metrics, chronicle]) timeline.followers.push((turn) => part.follow(turn));
  await timeline.go(history.last);
}
