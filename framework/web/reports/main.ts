import "../common/layout.css";
import "../common/parts.css";
import "../game/game.css";
import "./reports.css";
import "./explain.css";
import { page } from "../common/page";
import { showComparison } from "./compare";
import { showExplanation } from "./explain";
import { showRun } from "./run";
import { showSweep } from "./sweep";
import { showTuning } from "./tune";

const pages: Record<string, () => void | Promise<void>> = {
  compare: showComparison,
  explain: showExplanation,
  run: showRun,
  sweep: showSweep,
  tune: showTuning,
};

await pages[page.kind]();
document.body.dataset.ready = "true";
