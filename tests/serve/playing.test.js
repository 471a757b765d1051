import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe } from "node:test";
import { assertShows, parseCsv } from "../report/desk.js";
import { atWorkbench, having } from "./cases.js";
import {
  command,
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

const miser = `return function(setup) return {play = function(me) lever("tax", 0.4) end} end`;

/** Into a folder of its own, as a browser would. */
async function download(page, bench, button, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  await file.saveAs(path.join(bench.folder, "downloads", name));
  return `downloads/${name}`;
}

/** It is small as it stands, and over 4 MB once its aliases are written out. */
const writeLongScript = (bench) =>
  bench.write(
    "long.yaml",
    `${farmScenario}script:\n- &entry {at: 9, do: "print '${"x".repeat(60_000)}'"}\n${"- *entry\n".repeat(70)}`,
  );

const fromHeader = (page, name) => page.getByRole("group", { name: "Download" }).getByRole("button", { name });

describe("playing", () => {
  atWorkbench(
    "takes a civ, with its levers and orders, against players",
    having(smallClash, (bench) => bench.write("miser.lua", miser)),
    async (page, bench) => {
      await page.locator(".panels").getByText("Play").click();
      await page.getByRole("combobox", { name: "You play" }).selectOption("Rome");
      await page.getByRole("combobox", { name: "Player of Egypt" }).selectOption("./miser.lua");
      await page.getByRole("combobox", { name: "Player of China" }).selectOption("clash.planner");
      await page.getByRole("slider", { name: "Lever tax" }).fill("0.35");
      await sees(page, '[data-lever="tax"].turned output', "0.35");
      const orders = page.getByRole("form", { name: "Orders" });
      await orders.getByRole("combobox", { name: "Kind of order" }).selectOption("war");
      await orders.getByRole("combobox", { name: /^other civ/ }).selectOption("Egypt");
      await press(page, "Give the order");
      await orders.getByText("Given.").waitFor();
      await press(page, "End turn");
      const hash = await restsAt(page, 1);
      await sees(page, "#chronicle li", /Rome.*war.*Egypt/);
      const scenario = await download(page, bench, fromHeader(page, "Scenario"), "game.yaml");
      assert.equal(JSON.parse(bench.clashlab(`run ${scenario} --json --out out`)).hash, hash);
      const rome = parseCsv(bench.clashlab("export out civ")).find(({ name }) => name === "Rome");
      assertShows(await page.textContent('[data-score="Rome"]'), rome.pop, 3);
      await command(page, "lever * tax");
      await sees(page, ".transcript pre", /tax .*0\.35 .*0\.4|tax .*0\.4 .*0\.35/);
      await press(page, "Leave tax to the ruler");
      await sees(page, '[data-lever="tax"] output', "auto");
    },
  );

  atWorkbench("takes a country of Empire from its autopilot, and gives it back", "empire", async (page) => {
    const civ = page.getByRole("combobox", { name: "You play" });
    const orders = page.getByRole("form", { name: "Orders" });
    await page.locator(".panels").getByText("Play").click();
    await civ.selectOption("Avalon");
    await page.getByText("Its autopilot is off").waitFor();
    await orders.getByRole("combobox", { name: "Kind of order" }).selectOption("move");
    await press(page, "Give the order");
    await orders.getByText("Given.").waitFor();
    await press(page, "End turn");
    await orders.getByText("Avalon's order to move is refused: the order gives no square").waitFor();
    await command(page, "step 14");
    await restsAt(page, 15);
    assert.equal(await orders.getByRole("status").count(), 0);
    assert.deepEqual(
      await page.locator("select[data-agents]").evaluateAll((all) => all.map((each) => each.dataset.agents)),
      ["ship"],
    );
    const areaOf = async (name) => Number(await page.textContent(`[data-cell="${name} area"]`));
    assert.equal(await areaOf("Avalon"), 2);
    assert.ok((await areaOf("Dorado")) > 2);
    const hash = await page.textContent("#hash");
    await civ.selectOption("nobody");
    await page.locator("#hash").filter({ hasNotText: hash }).waitFor();
    await command(page, "step 15");
    await restsAt(page, 30);
    assert.ok((await areaOf("Avalon")) > 2);
  });

  atWorkbench("edits the world as the Deity, with undo", smallClash, async (page) => {
    const hash = await playTo(page, 30);
    await page.locator("#map").press("ArrowRight");
    const terrain = page.locator('[data-field="square.terrain"] button');
    const before = await terrain.textContent();
    await terrain.click();
    const wanted = before === "desert" ? "tundra" : "desert";
    await page.getByRole("dialog").getByRole("combobox").selectOption(wanted);
    await press(page, "Set");
    await sees(page, '[data-field="square.terrain"] button', wanted);
    assert.notEqual(await page.textContent("#hash"), hash);
    await press(page, "Undo");
    await sees(page, "#hash", hash);
    await sees(page, '[data-field="square.terrain"] button', before);
    await page.click('[data-cell="Rome treasury"]');
    await page.getByRole("dialog").getByRole("textbox").fill("lots");
    await press(page, "Set");
    await sees(page, "dialog .error", /treasury.*lots/);
  });

  atWorkbench("starts a branch for an edit of the past", "farm.yaml", async (page) => {
    await playTo(page, 10);
    await page.locator("#turn").fill("4");
    await command(page, "edit world grain 1000");
    await restsAt(page, 4);
    await playTo(page, 10);
    await metricIs(page, "grain", "1,060");
    await press(page, "farm");
    await metricIs(page, "grain", "100");
  });
});

describe("keeping", () => {
  async function work(page) {
    await command(page, "step 4");
    await restsAt(page, 4);
    await command(page, "edit world grain 1000");
    await playTo(page, 10);
    await turnDial(page, "farm.rain", 2);
    await metricIs(page, "grain", "1,120");
    return page.textContent("#hash");
  }

  atWorkbench("downloads a save, a scenario and a report of the same history", "farm.yaml", async (page, bench) => {
    const hash = await work(page);
    const save = await download(page, bench, fromHeader(page, "Save"), "game.save");
    assert.equal(JSON.parse(bench.clashlab(`run --from ${save} --json`)).hash, hash);
    const scenario = await download(page, bench, fromHeader(page, "Scenario"), "game.yaml");
    assert.equal(JSON.parse(bench.clashlab(`run ${scenario} --json`)).hash, hash);
    assert.match(bench.repeat(await page.textContent('[data-notice="kept"] code')), new RegExp(hash));
    await fromHeader(page, "Report").click();
    const { card } = await finding(page, "The report of farm at turn 10");
    await download(page, bench, card.getByRole("link", { name: "Download" }), "report.html");
    await bench.open("downloads", (report) => sees(report, ".facts dd", hash));
  });

  atWorkbench("says that a history is too long for a scenario", having("long.yaml", writeLongScript), async (page) => {
    await restsAt(page, 0);
    await fromHeader(page, "Scenario").click();
    await sees(page, '[data-notice="refusal"]', /will not load, so keep the game with Save: .* over the limit of 4 MB/);
  });

  atWorkbench("loses nothing when the page is reloaded or closed, or at Ctrl-C", "farm.yaml", async (page, bench) => {
    const hash = await work(page);
    await page.locator("#turn").fill("3");
    await page.reload();
    await metricIs(page, "grain", "60");
    await sees(page, ".transcript b", /edit world grain 1000/);
    await page.close();
    assert.equal(await restsAt(await bench.tab(), 10), hash);
    assert.equal(await bench.interrupt(), 0);
    const [, save] = bench.said.match(/Saved farm at turn 10 as (\S+)/);
    await bench.serve(save);
    const again = await bench.tab();
    assert.equal(await restsAt(again, 10), hash);
    await turnDial(again, "farm.rain", 3);
    await metricIs(again, "grain", "1,180");
  });

  atWorkbench("branches a save before its edits", "farm.yaml", async (page) => {
    await work(page);
    await command(page, "save kept.save");
    await sees(page, ".transcript pre", /goes to/);
    await press(page, "+ Open");
    await press(page, "kept.save");
    await page.waitForSelector('body[data-drawn^="kept 10"]');
    await page.locator("#turn").fill("2");
    await press(page, "Branch here");
    await restsAt(page, 2);
    await playTo(page, 10);
    await metricIs(page, "grain", "200");
  });

  atWorkbench("goes on running if Ctrl-C cannot save", "farm.yaml", async (page, bench) => {
    await playTo(page, 10);
    bench.write("workbench", "in the way");
    bench.server.kill("SIGINT");
    while (!bench.said.includes("goes on")) await once(bench.server.stderr, "data");
    await press(page, "Step");
    await restsAt(page, 11);
    fs.rmSync(path.join(bench.folder, "workbench"));
    assert.equal(await bench.interrupt(), 0);
    assert.match(bench.said, /cannot make the folder[^]*Saved farm at turn 11/);
  });

  atWorkbench("writes nothing if nothing was done", "farm.yaml", async (page, bench) => {
    await restsAt(page, 0);
    assert.equal(await bench.interrupt(), 0);
    assert.equal(fs.existsSync(path.join(bench.folder, "workbench")), false);
  });
});
