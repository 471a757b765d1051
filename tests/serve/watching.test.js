import assert from "node:assert/strict";
import { describe } from "node:test";
import { assertFitsNarrowWindow, assertShows, chartOf, parseCsv, pictureOf } from "../report/desk.js";
import { atWorkbench, having } from "./cases.js";
import { command, metricIs, playTo, press, restsAt, sees, smallClash, turnDial } from "./workbench.js";

const mapAt = (page, turn, rest = "civs -1") => page.waitForSelector(`#map[data-shown="${turn} ${rest}"]`);

describe("watching a game", () => {
  atWorkbench("steps, plays and scrubs the history that `run` plays", smallClash, async (page, bench) => {
    await page.locator(`#layer [value="civ.at_war"]`).waitFor({ state: "attached" }); // though no civ has met another
    await press(page, "Step");
    await restsAt(page, 1);
    await mapAt(page, 1);
    const early = await pictureOf(page.locator("#map"));
    const hash = await playTo(page, 30);
    assert.equal(hash, JSON.parse(bench.clashlab(`run ${smallClash} --json --out out`)).hash);
    const rows = bench.csv("out/metrics.csv");
    const [population] = await chartOf(page, "population by turn");
    assert.deepEqual(
      population.data,
      rows.map((row) => ({ x: +row.turn, y: +row.population })),
    );
    assert.equal(await page.locator("#chronicle [data-turn]").count(), bench.csv("out/events.csv").length);
    assert.equal((await chartOf(page, "pop of each civ by turn"))[0].data.length, 31);
    assert.ok((await pictureOf(page.locator("#map"))) !== early);

    await page.locator("#turn").fill("1");
    await mapAt(page, 1);
    assert.ok((await pictureOf(page.locator("#map"))) === early);
    await page.locator("#turn").fill("19");
    await page.selectOption("#layer", "square.pop");
    await page.locator("#map").press("ArrowRight");
    await mapAt(page, 19, `pop ${12 * 40 + 21}`);
    bench.clashlab(`run ${smallClash.replace("30", "19")} --out then`);
    const square = parseCsv(bench.clashlab("export then square"))[12 * 40 + 21];
    await sees(page, '[data-field="square.terrain"] button', square.terrain);
    assertShows(await page.textContent('[data-field="square.pop"] button'), square.pop, 3);
  });

  atWorkbench("keeps to its speed, and pauses", "farm.yaml --turns 100000", async (page) => {
    await page.getByRole("combobox", { name: "Speed" }).selectOption("10 / s");
    const began = performance.now();
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("turn").value >= 5);
    await press(page, "Pause");
    await restsAt(page, "\\d+");
    await sees(page, "#play", "Play");
    assert.ok((await page.inputValue("#turn")) <= 2 + (performance.now() - began) / 100);
  });

  atWorkbench(
    "offers the bundled games, and what is in the folder",
    having("", (bench) => bench.clashlab("run farm.yaml --out kept")),
    async (page, bench) => {
      await page
        .getByRole("button", { name: /^empire\s*\w/ })
        .first()
        .waitFor();
      await press(page, "kept/final.save");
      assert.equal(await restsAt(page, 10), JSON.parse(bench.clashlab("run farm.yaml --json")).hash);
      await page.locator("#turn").fill("2"); // a save brings its past
      await metricIs(page, "grain", "20");
      await press(page, "+ Open");
      await press(page, "farm.yaml");
      await restsAt(page, 0);
    },
  );

  for (const game of ["empire", "caesar3", "farm.yaml"])
    atWorkbench(`plays ${game}, and fits a narrow window`, `${game} --turns 3`, async (page, bench) => {
      assert.equal(await playTo(page, 3), JSON.parse(bench.clashlab(`run ${game} --turns 3 --json`)).hash);
      assert.equal(await page.isVisible("#map"), game !== "farm.yaml");
      if (game === "caesar3") await mapAt(page, 3, "paved -1");
      await page.locator("#rows button").first().waitFor();
      await page.locator(".panels").getByText("Play").click();
      await assertFitsNarrowWindow(page);
    });

  atWorkbench("works in two tabs at once", "farm.yaml", async (page, bench) => {
    const second = await bench.tab();
    await playTo(page, 10);
    await restsAt(second, 10);
    await second.locator("#turn").fill("4");
    await turnDial(second, "farm.rain", 2);
    await metricIs(page, "grain", "200");
    await metricIs(second, "grain", "80");
    assert.equal(await page.getByRole("textbox", { name: "farm.rain" }).inputValue(), "2");
  });

  atWorkbench("works from the keyboard", "farm.yaml", async (page) => {
    const keys = async (...all) => {
      for (const key of all) await page.keyboard.press(key);
    };
    const tabTo = async (selector) => {
      for (let stops = 0; !(await page.evaluate((css) => document.activeElement.matches(css), selector)); stops++) {
        assert.ok(stops < 60, `${selector} is out of reach`);
        await keys("Tab");
      }
    };
    await restsAt(page, 0);
    await keys("n");
    await restsAt(page, 1);
    await keys("k");
    await restsAt(page, 10);
    await tabTo('[aria-label="farm.rain slider"]');
    await keys("ArrowRight");
    await metricIs(page, "grain", "110");
    await tabTo("#rows button");
    await keys("ArrowRight", "Enter");
    await page.getByRole("dialog").waitFor();
    await keys("7", "Enter");
    await metricIs(page, "grain", "7");
    await keys("Control+z");
    await metricIs(page, "grain", "110");
    await keys("/");
    await page.keyboard.type("print 6 * 7\n");
    await sees(page, ".transcript pre", "42");
  });

  const huge = "farm.yaml --set world.width=1000 --set world.height=1000 --set drift=./drift.lua --turns 100000";
  const drift = `return function(setup)
    setup.declares("square.sand", {doc = "Sand"})
    return {step = function() square.sand = random(square) end}
  end`;
  atWorkbench(
    "answers while a million squares step",
    having(huge, (bench) => bench.write("drift.lua", drift)),
    async (page) => {
      await page.getByRole("combobox", { name: "Speed" }).selectOption("full speed");
      await page.click("#play");
      await command(page, "print count(square)");
      await sees(page, ".transcript pre", "1000000");
      await page.locator("#map").press("ArrowRight");
      await page.getByText("Square 504,501").waitFor();
      await press(page, "Pause");
      await restsAt(page, "\\d+");
    },
  );
});
