import assert from "node:assert/strict";
import fs from "node:fs";
import { after, it } from "node:test";
import { Workbench } from "./workbench.js";

let browser;
after(() => browser?.close());

/**
 * A test with a workbench of its own.
 * @param start The words after `serve`, or what `having` makes of them.
 */
export function atWorkbench(name, start, body) {
  it(name, async () => {
    const bench = Object.assign(new Workbench(), { browser });
    try {
      await bench.serve(typeof start === "function" ? start(bench) : start);
      await body(await bench.tab(), bench);
      assert.deepEqual(bench.faults, []);
    } catch (error) {
      throw Object.assign(error, { message: [error.message, ...bench.faults, bench.said].join("\n") });
    } finally {
      browser = bench.browser;
      for (const context of browser?.contexts() ?? []) await context.close();
      bench.server?.kill("SIGKILL");
      await bench.ended;
      fs.rmSync(bench.folder, { recursive: true, maxRetries: 5 });
    }
  });
}

/** Adds to the folder before it is served. */
export const having = (words, prepare) => (bench) => {
  prepare(bench);
  return words;
};
