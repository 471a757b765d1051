import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Desk, assertFitsNarrowWindow, assertShows, chartOf, mean, pictureOf } from "./desk.js";

// The harvest answers to rain strongly and to sun weakly; the weeds answer to sun alone.
const farm = `
return function(setup)
  local rain = setup.param("rain", 1, {0, 9}, "Rain")
  local sun = setup.param("sun", 1, {0, 9}, "Sun")
  setup.declares("world.harvest", {doc = "Harvest"})
  setup.declares("world.weeds", {doc = "Weeds"})
  return {step = function()
    world.harvest = 100 * rain + 20 * sun + random()
    world.weeds = sun
  end}
end`;

const scenario = `
turns: 2
world: {width: 4, height: 4}
models: {farm: ./farm.lua}
metrics: {harvest: world.harvest, weeds: world.weeds}
`;

const columnOf = (rows, name) => rows.map((row) => Number(row[name]));

describe("the report of an experiment", () => {
  const desk = new Desk();
  before(() => {
    desk.write("farm.lua", farm);
    desk.write("farm.yaml", scenario);
  });
  after(() => desk.clear());

  /** Runs an experiment, and hands `look` its page, its runs.csv and its JSON. */
  function experiment(out, command, look) {
    const json = JSON.parse(desk.clashlab(`${command} --jobs 1 --json --out ${out}`));
    return desk.open(out, async (page) => {
      await look(page, desk.csv(`${out}/runs.csv`), json);
      await assertFitsNarrowWindow(page);
    });
  }

  const small = "basic --set world.width=40 --set world.height=25 --turns 30";
  it("gives a comparison's verdict, effects, bands, spread and maps", () =>
    experiment("compare", `compare ${small} --vary population.growth=0.02,0.12 --seeds 6`, async (page, runs) => {
      const arm = (growth) =>
        columnOf(
          runs.filter((run) => run["population.growth"] === growth),
          "population",
        );
      const [slow, fast] = [arm("0.02"), arm("0.12")];
      assert.match(await page.textContent("main > :first-child .verdict"), /population is higher/);
      assertShows(await page.textContent('[data-baseline="population"]'), mean(slow));
      assertShows(await page.textContent('[data-difference="population"]'), mean(fast) - mean(slow), 3);
      const marks = [".zero", ".whisker"].map((mark) => page.locator(`.range ${mark}`).first().boundingBox());
      const [zero, whisker] = await Promise.all(marks);
      assert.ok(whisker.x > zero.x);
      const [middle, low, high] = (await chartOf(page, "population by turn")).map(({ data }) => data.at(-1).y);
      assert.ok(Math.abs(middle / mean(slow) - 1) < 1e-6 && low < middle && middle < high);
      const spread = await chartOf(page, "population on each seed");
      assert.deepEqual(columnOf(spread.at(-1).data, "y"), fast);
      const maps = await Promise.all((await page.locator(".sketch").all()).map(pictureOf));
      assert.equal(new Set(maps).size, 2);
    }));

  it("gives a grid's curves, heat map and table", () =>
    experiment("grid", "sweep farm.yaml --vary farm.rain=1,2,3 --vary farm.sun=1,5 --seeds 3", async (page, runs) => {
      const harvest = (test) => mean(columnOf(runs.filter(test), "harvest"));
      const cells = await page.locator(".heat td").allTextContents();
      const corner = harvest((run) => run["farm.rain"] === "3" && run["farm.sun"] === "5");
      assert.equal(cells.length, 6);
      assertShows(cells[2], corner, 3);
      const [curve] = await chartOf(page, "harvest against farm.rain");
      assert.equal(curve.data.length, 3);
      for (const { x, y } of curve.data) assert.ok(Math.abs(y - harvest((run) => +run["farm.rain"] === x)) < 1e-6);
      await page.locator("#arms").getByRole("button", { name: "harvest" }).click();
      assertShows(await page.locator("#arms td").nth(2).textContent(), corner);
    }));

  const ranges = "--vary farm.rain=0..4 --vary farm.sun=0..4";
  it("ranks the keys of a Sobol sweep, for the metric chosen by keyboard", () =>
    experiment("sobol", `sweep farm.yaml ${ranges} --samples 32 --seeds 1`, async (page, _, { sensitivity }) => {
      const totals = () => page.$$eval("[data-total]", (cells) => cells.map((td) => [td.dataset.total, td.innerText]));
      const expected = (metric, keys) =>
        keys.map((key) => [
          key,
          sensitivity.find((each) => each.metric === metric && each.key === key).total.toFixed(2),
        ]);
      assert.deepEqual(await totals(), expected("harvest", ["farm.rain", "farm.sun"]));
      await page.keyboard.press("Tab");
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await totals(), expected("weeds", ["farm.sun", "farm.rain"]));
    }));

  it("counts the seeds of a sweep that varies nothing", () =>
    experiment("plain", "sweep farm.yaml --seeds 21", async (page, runs) => {
      const harvests = columnOf(runs, "harvest").sort((a, b) => a - b);
      assertShows(await page.textContent('[data-median="harvest"]'), harvests[10]);
      const [bars] = await chartOf(page, "How harvest is spread over the seeds");
      assert.equal(
        bars.data.reduce((sum, { y }) => sum + y, 0),
        21,
      );
    }));

  it("gives a tuning's verdict and progress", () =>
    experiment("tune", "tune farm.yaml --vary farm.rain=0..9 --target harvest=333 --seeds 4", async (page, _, json) => {
      assert.match(await page.textContent(".verdict"), /^farm\.rain = [23]\.\d+ meets the targets/);
      assertShows(await page.textContent('[data-unseen="harvest"]'), json.targets[0].unseen);
      const [best, tried] = await chartOf(page, "The miss of each try");
      assert.deepEqual(
        columnOf(tried.data, "y"),
        json.misses.map((miss) => 100 * miss),
      );
      assert.equal(best.data.at(-1).y, 100 * Math.min(...json.misses));
    }));

  it("gives a tuning's rule, and marks the winning row", () =>
    experiment(
      "marked",
      "tune farm.yaml --vary farm.rain=0..9 --target harvest=333 --seeds 2",
      async (page, _, json) => {
        await page.getByText(/met when the whole 95% interval .* within its tolerance/).waitFor();
        assert.equal(await page.locator("#arms .winner").count(), 1);
        assertShows((await page.textContent("#arms .winner td")).replace("best ", ""), json.best["farm.rain"]);
      },
    ));

  it("scrolls its table of arms, and lists those past the 100th", () =>
    experiment("many", "sweep farm.yaml --vary farm.rain=0..9 --samples 128 --seeds 1", async (page, runs) => {
      const rows = page.locator("#arms tbody tr");
      await rows.first().hover();
      await page.mouse.wheel(0, 300);
      await page.waitForFunction(() => document.querySelector("#arms .scroll").scrollTop > 0);
      await page.getByRole("button", { name: "List all 128 arms" }).click();
      assert.equal(await rows.count(), 128);
      assertShows(await rows.last().locator("td").first().textContent(), runs.at(-1)["farm.rain"]);
    }));

  it("calls arms identical if they are so on every seed", () => {
    const command = "compare farm.yaml --vary farm.rain=1,2 --seeds 8";
    assert.match(desk.clashlab(command), /one more is identical\.[^]*weeds .* identical on every seed/);
    assert.match(desk.clashlab(`${command} --metric weeds`), /the arms are identical on every seed/);
    return experiment("same", command, async (page) => {
      assert.match(await page.locator("tr", { hasText: "weeds" }).innerText(), /identical/);
      assert.doesNotMatch(await page.locator("table").innerText(), /undecided/);
    });
  });

  it("does not rank keys that all matter less than luck", () => {
    desk.write("dice.lua", farm.replace("100 * rain + 20 * sun + random()", 'random(rain .. "," .. sun)'));
    const noisy =
      "sweep farm.yaml --set farm=./dice.lua --vary farm.rain=1,2,3 --vary farm.sun=1,2,3 --seeds 3 --seed 7";
    assert.match(desk.clashlab(noisy), /harvest +\(too noisy to rank\)[^]*weeds +farm\.sun/);
    return experiment("noisy", noisy, async (page) => {
      assert.equal(await page.textContent(".verdict"), "Too noisy to rank.");
      assert.equal(await page.locator("[data-total]").count(), 0);
    });
  });

  it("keeps a heat map's axes apart, and its labels whole on a phone", () => {
    const keys =
      "--vary farm.rain=1.25,2.25,3.25,4.25,5.25,6.25,7.25,8.25 --vary farm.sun=1,5 --vary world.wrap=none,x";
    return experiment("heat", `sweep farm.yaml ${keys} --seeds 1`, async (page) => {
      const [across, up] = [0, 1].map((place) =>
        page.getByRole("region", { name: "Heat map" }).getByRole("combobox").nth(place),
      );
      await across.selectOption("farm.sun");
      assert.equal(await up.inputValue(), "farm.rain");
      await up.selectOption("farm.sun");
      assert.equal(await across.inputValue(), "farm.rain");
      await assertFitsNarrowWindow(page);
      const lineCounts = await page.$$eval(".heat th, .heat td", (cells) =>
        cells.map((cell) => {
          const text = new Range();
          text.selectNodeContents(cell);
          return text.getClientRects().length;
        }),
      );
      assert.equal(Math.max(...lineCounts), 1);
    });
  });
});
