import assert from "node:assert/strict";
import { describe } from "node:test";
import { chartOf } from "../report/desk.js";
import { atWorkbench, having } from "./cases.js";
import { command, farm, farmScenario, metricIs, playTo, press, restsAt, sees, turnDial } from "./workbench.js";

const hashOf = (bench, words) => JSON.parse(bench.clashlab(`run ${words} --json`)).hash;
const lastOf = (traces) => traces.map(({ label, data }) => [label, Math.round(data.at(-1).y)]);

describe("turning dials", () => {
  atWorkbench("plays the history again, and keeps the former as a ghost", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    assert.match(await page.textContent('[data-dial="farm.rain"]'), /How wet the year is \(0\.\.9\)/);
    const slider = page.getByRole("slider", { name: "farm.rain" });
    for (const rain of ["2", "5", "3"]) await slider.fill(rain);
    await metricIs(page, "grain", "300");
    assert.equal(await restsAt(page, 10), hashOf(bench, "farm.yaml --set farm.rain=3"));
    assert.deepEqual(lastOf(await chartOf(page, "grain by turn")), [
      ["grain", 300],
      ["farm.rain = 1", 100],
    ]);
    await sees(page, ".anecdote", /farm\.rain = 3\. One history is an anecdote/);
    await page.getByRole("combobox", { name: "farm.crop" }).selectOption("rye");
    await metricIs(page, "grain", "10,300");
    await press(page, "Undo");
    await metricIs(page, "grain", "300");
    await press(page, "Undo");
    await metricIs(page, "grain", "100");
    assert.equal(await slider.inputValue(), "1");
  });

  atWorkbench("applies a change from now, and does it again in a replay", "farm.yaml", async (page) => {
    await command(page, "step 4");
    await restsAt(page, 4);
    await page.getByRole("radio", { name: "From now" }).check();
    await page.getByText("A change begins at the turn shown").waitFor();
    await turnDial(page, "farm.rain", 5);
    await playTo(page, 10);
    await metricIs(page, "grain", "340");
    await page.getByRole("radio", { name: "From the start" }).check();
    await page.getByText("A change plays the history again").waitFor();
    await page.getByRole("combobox", { name: "farm.crop" }).selectOption("rye");
    await metricIs(page, "grain", "10,340");
  });

  atWorkbench("refuses a bad value, and keeps the game", "farm.yaml", async (page) => {
    const hash = await playTo(page, 10);
    await turnDial(page, "farm.rain", 99);
    await sees(page, '[data-dial="farm.rain"] .error', /99, out of its range 0\.\.9/);
    assert.equal(await page.textContent("#hash"), hash);
  });

  atWorkbench(
    "swaps a slot's model",
    "basic --set world.width=40 --set world.height=25 --turns 12",
    async (page, bench) => {
      await playTo(page, 12);
      await page.locator('[data-slot="research"] summary').click();
      await page.getByRole("combobox", { name: "Model of research" }).selectOption("clash.tech_levels");
      const small = "basic --set world.width=40 --set world.height=25 --turns 12";
      await sees(page, "#hash", hashOf(bench, `${small} --set research=clash.tech_levels`));
      await sees(page, '[data-slot="research"] summary code', "clash.tech_levels");
    },
  );
});

describe("reloading", () => {
  atWorkbench("takes up a saved model and scenario, and outlasts their errors", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    bench.saveAs("farm.lua", farm.replace("10 * rain", "20 * rain"));
    await metricIs(page, "grain", "200");
    const trouble = '[data-notice="trouble"]';
    for (const [text, error] of [
      [farm.replace("10 * rain", "10 * * rain"), /farm\.lua:8: .*unexpected symbol/],
      [farm.replace("turn == 3", "turn == 3 and nothing.here"), /farm\.lua:9: .*nothing/],
    ]) {
      bench.saveAs("farm.lua", text);
      await sees(page, trouble, error);
      await restsAt(page, 10);
      await metricIs(page, "grain", "200");
    }
    bench.write("farm.lua", farm.replace("10 * rain", "30 * rain"));
    await metricIs(page, "grain", "300");
    assert.equal(await page.isVisible(trouble), false);
    bench.saveAs("farm.yaml", `${farmScenario}modles: {}\n`);
    await sees(page, trouble, /farm\.yaml:7: .*modles/);
    bench.saveAs("farm.yaml", farmScenario.replace("{grain:", "{crop: world.harvest, grain:"));
    await metricIs(page, "crop", "30");
  });

  atWorkbench("takes up a model from now, if asked to", "farm.yaml", async (page, bench) => {
    await command(page, "step 4");
    await page.getByRole("radio", { name: "From now" }).check();
    await page.getByText("A change begins at the turn shown").waitFor();
    await restsAt(page, 4);
    bench.saveAs("farm.lua", farm.replace("10 * rain", "20 * rain"));
    await sees(page, ".anecdote", /The change to farm\.lua/);
    await playTo(page, 10);
    await metricIs(page, "grain", "160");
  });

  atWorkbench(
    "takes up a rebuilt plugin, and outlasts one that crashes",
    having("tally.yaml", (bench) => bench.buildTally(1)),
    async (page, bench) => {
      await playTo(page, 8);
      bench.buildTally(2);
      await metricIs(page, "tally", "16");
      bench.buildTally(3, "abort()");
      await sees(page, '[data-notice="incident"]', /In turn 5, tally.* crashed \(Aborted\)/);
      await press(page, "Step"); // with the last good build, which is no longer on disk
      await metricIs(page, "tally", "18");
      bench.buildTally(4);
      await metricIs(page, "tally", "36");
    },
  );
});
