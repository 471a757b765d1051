import "../common/layout.css";
import "../common/parts.css";
import "../game/game.css";
import "./reports.css";
import "./explain.css";
import "./rates.css";
import { page } from "../common/page";
import { showComparison } from "./compare";
import { showExplanation } from "./explain";
import { showExploit } from "./exploit";
import { showRun } from "./run";
import { showSweep } from "./sweep";
import { showTournament } from "./tournament";
import { showTuning } from "./tune";

const pages: Record<string, () => void | Promise<void>> = {
  compare: showComparison,
  explain: showExplanation,
  exploit: showExploit,
  run: showRun,
  sweep: showSweep,
  tournament: showTournament,
  tune: showTuning,
};

await pages[page.kind]();
document.body.dataset.ready = "true";
