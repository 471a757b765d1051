import { data } from "./dom.js";
import { showRun } from "./run.js";
import { showComparison } from "./compare.js";
import { showExplanation } from "./explain.js";
import { showSweep, showTuning } from "./sweep.js";

await { run: showRun, compare: showComparison, sweep: showSweep, tune: showTuning, explain: showExplanation }[
  data.kind
]();
document.body.dataset.ready = "true";
