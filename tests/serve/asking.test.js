import assert from "node:assert/strict";
import { describe } from "node:test";
import { chartOf, pictureOf } from "../report/desk.js";
import { atWorkbench, having } from "./cases.js";
import {
  command,
  farm,
  farmScenario,
  finding,
  metricIs,
  playTo,
  press,
  restsAt,
  sees,
  smallClash,
  turnDial,
} from "./workbench.js";

/** Waits for the change to that file, and returns what Compare finds of it. */
async function comparisonOf(page, file) {
  await sees(page, ".anecdote", new RegExp(`The change to ${file}`));
  await page.getByRole("combobox", { name: "Seeds" }).selectOption("10");
  const before = await page.getByRole("article").count();
  await press(page, "Compare");
  await page.getByRole("article").nth(before).waitFor();
  return finding(page, `Does the change to ${file} matter?`);
}

const farmWith = (entry) => farmScenario.replace("farm: ./farm.lua", `farm: {use: ./farm.lua, ${entry}}`);

describe("asking", () => {
  atWorkbench("says why of a value and of an event, as the command does", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    await page.locator("#turn").fill("6");
    await page.waitForSelector('#rows[data-shown="6 world"]');
    await page.click('[data-cell$=" grain"]');
    await press(page, "Why?");
    const value = await finding(page, /^Why is grain .* in turn 6/);
    assert.match(value.output, /barn[^]*harvest/);
    assert.equal(bench.repeat(value.command).trimEnd(), value.output);
    await page.getByRole("button", { name: "Findings" }).click();
    await page.locator("#chronicle").getByText("The river rises").click();
    await press(page, "Why?");
    assert.match((await finding(page, "Why the flood in turn 3?")).output, /farm/);
  });

  atWorkbench("compares and explains a change", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    await turnDial(page, "farm.rain", 2);
    await metricIs(page, "grain", "200");
    await press(page, "Compare");
    const comparison = await finding(page, "Does farm.rain = 2 matter?");
    assert.match(comparison.output, /grain is higher \(\+100%\)/);
    assert.match(comparison.command, /^clashlab compare farm\.yaml --vary farm\.rain=1,2 --turns 10 --seeds 30/);
    assert.equal(bench.repeat(comparison.command).trimEnd(), comparison.output);
    const [report] = await Promise.all([page.waitForEvent("popup"), page.getByText("Open the report").click()]);
    await sees(report, ".verdict", /grain is higher/);
    await press(page, "Explain");
    assert.match((await finding(page, "How does farm.rain = 2 move grain?")).output, /world\.harvest/);
  });

  atWorkbench(
    "compares and explains a saved model, with the scenario's parameters on both sides",
    having("farm.yaml", (bench) => bench.write("farm.yaml", farmWith("rain: 2"))),
    async (page, bench) => {
      await playTo(page, 10);
      bench.saveAs("farm.lua", farm.replace("10 * rain", "10 * rain + 10"));
      const comparison = await comparisonOf(page, "farm.lua");
      assert.match(comparison.output, /grain is higher \(\+50%\)/);
      await press(page, "Explain");
      assert.match((await finding(page, "How does the change to farm.lua move grain?")).output, /world\.harvest/);
      bench.saveAs("farm.lua", farm);
      await metricIs(page, "grain", "200");
      assert.equal(bench.repeat(comparison.command).trimEnd(), comparison.output);
    },
  );

  atWorkbench("compares a saved scenario, if one slot has changed", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    const wet = farmWith("rain: 3, crop: rye");
    for (const [text, grain, varied, effect] of [
      [farmWith("rain: 2"), "200", /--vary farm\.rain=1,2 /, /higher \(\+100%\)/],
      [wet, "10,300", /--vary 'farm=\{.*rain: 2.*\},\{.*rain: 3.*\}' /, /grain is higher/],
      [wet.replace("./barn.lua", "./barn.lua, blight: ./blight.lua"), "0", /--vary blight=none,/, /grain is lower/],
    ]) {
      const blight = 'setup.changes("world.grain") return {step = function() world.grain = 0 end}';
      bench.write("blight.lua", `return function(setup) ${blight} end`);
      bench.saveAs("farm.yaml", text);
      await metricIs(page, "grain", grain);
      const comparison = await comparisonOf(page, "farm.yaml");
      assert.match(comparison.command, varied);
      assert.match(comparison.output, effect);
    }
    bench.saveAs("farm.yaml", farmScenario);
    await metricIs(page, "grain", "100");
    assert.equal(await page.getByRole("button", { name: "Compare" }).isVisible(), false);
  });

  atWorkbench(
    "compares and explains a saved data file, taken up from now",
    having("farm.yaml", (bench) => {
      bench.write("soil.yaml", "{yield: 10}");
      bench.write(
        "farm.lua",
        farm.replace("local crop", 'local soil = setup.data("soil") local crop').replace("10 *", "soil.yield *"),
      );
      bench.write("farm.yaml", farmWith("soil: soil.yaml"));
    }),
    async (page, bench) => {
      await playTo(page, 10);
      await page.getByRole("radio", { name: "From now" }).check();
      await page.getByText("A change begins at the turn shown").waitFor();
      bench.saveAs("soil.yaml", "{yield: 15}");
      assert.match((await comparisonOf(page, "soil.yaml")).output, /grain is higher \(\+50%\)/);
      await press(page, "Explain");
      assert.match((await finding(page, "How does the change to soil.yaml move grain?")).output, /world\.harvest/);
    },
  );

  atWorkbench(
    "compares a rebuilt plugin with its former build",
    having("tally.yaml", (bench) => bench.buildTally(1)),
    async (page, bench) => {
      await playTo(page, 8);
      bench.buildTally(3);
      assert.match((await comparisonOf(page, "tally.so")).output, /tally is higher \(\+200%\)/);
    },
  );

  atWorkbench("compares an edit with doing nothing", "farm.yaml", async (page) => {
    await command(page, "step 4");
    await restsAt(page, 4);
    await command(page, "edit world grain 140");
    await playTo(page, 10);
    await press(page, "Compare");
    assert.match((await finding(page, /^Does edit world grain 140/)).output, /grain is higher \(\+100%\)/);
  });

  atWorkbench("shows a long question's progress, and cancels it", smallClash, async (page) => {
    await page.getByRole("searchbox", { name: "Find a parameter" }).fill("research.cost");
    await page.getByRole("slider", { name: "research.cost" }).fill("0.5"); // though its range begins at 0.001
    await page.getByRole("combobox", { name: "Seeds" }).selectOption("100");
    await press(page, "Compare");
    await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
    await press(page, "Step");
    await restsAt(page, 1);
    await press(page, "Cancel");
    await finding(page, /^Does research\.cost/, "cancelled");
  });

  atWorkbench("branches at an earlier turn, and shows the two side by side", smallClash, async (page) => {
    const hash = await playTo(page, 30);
    await page.locator("#turn").fill("10");
    await press(page, "Branch here");
    await restsAt(page, 10);
    await command(page, "edit square * pop 0");
    await sees(page, ".anecdote", /edit square/);
    await page.click("#play");
    assert.notEqual(await restsAt(page, 30), hash);
    for (const map of ["#map", "#beside-map"]) await page.waitForSelector(`${map}[data-shown^="30 "]`);
    const [branch, parent] = await chartOf(page, "population by turn");
    assert.deepEqual(branch.data.slice(0, 10), parent.data.slice(0, 10));
    assert.ok(branch.data[30].y < parent.data[30].y);
    assert.ok((await pictureOf(page.locator("#map"))) !== (await pictureOf(page.locator("#beside-map"))));
    await press(page, "clash");
    await sees(page, "#hash", hash);
  });

  atWorkbench("takes the console's commands", "farm.yaml", async (page) => {
    await command(page, "until world.grain > 55");
    await restsAt(page, 6);
    await command(page, "rewind 2");
    await restsAt(page, 2);
    await command(page, "undo");
    await restsAt(page, 6);
    await command(page, "examin world");
    await sees(page, ".transcript .error", /did you mean 'examine'/);
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.getByRole("textbox", { name: "Console" }).inputValue(), "examin world");
  });
});
