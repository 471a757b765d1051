import assert from "node:assert/strict";
import { describe } from "node:test";
import { chartOf, pictureOf } from "../report/desk.js";
import { atWorkbench } from "./cases.js";
import { command, finding, metricIs, playTo, press, restsAt, sees, smallClash, turnDial } from "./workbench.js";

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
