import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Desk, assertShows, parseCsv } from "./desk.js";

// Nothing packs worse than noise.
const noise = `
return function(setup)
  local count = setup.param("fields", 1, {1, 999}, "Fields to fill")
  for field = 1, count do setup.declares(string.format("square.noise%d", field), {doc = "Noise"}) end
  setup.raises("rumour")
  return {step = function()
    for field = 1, count do square[string.format("noise%d", field)] = random(square) end
    raise("rumour", {text = string.rep("Something is afoot. ", 20)})
  end}
end`;

const notesOf = async (page) => (await page.locator(".note").allTextContents()).join("\n");
const dataOf = (page) => page.$eval("#data", (script) => JSON.parse(script.textContent));

describe("the size of a report", () => {
  const desk = new Desk();
  before(() => {
    desk.write("noise.lua", noise);
    desk.write("noise.yaml", "models: {noise: ./noise.lua}\nmetrics: {level: mean(square.noise1)}\n");
  });
  after(() => desk.clear());

  function playNoise(out, { side, fields, turns }) {
    const sets = `--set world.width=${side} --set world.height=${side} --set noise.fields=${fields}`;
    desk.clashlab(`run noise.yaml ${sets} --turns ${turns} --threads 1 --out ${out}`);
    return desk.sizeOf(out);
  }

  it("is under 5 MB for 500 turns of Clash, whose borders still move smoothly", () => {
    desk.clashlab("run clash --set world.width=80 --set world.height=50 --turns 500 --threads 1 --out clash");
    assert.ok(desk.sizeOf("clash") < 5e6, `${desk.sizeOf("clash")} bytes`);
    return desk.open("clash", async (page) => {
      const { fields } = await dataOf(page);
      const every = (table, name) => fields.find((field) => field.table === table && field.name === name).every;
      assert.ok(every("square", "province") <= 2 && every("province", "civ") <= 2 && every("square", "pop") <= 16);
      assert.doesNotMatch(await notesOf(page), /left out/);
      await page.selectOption("#layer", "square.capacity");
      await page.locator("#turn").fill("499");
      await page
        .locator("#legend")
        .getByText(/Thinned in time: as of turn \d+/)
        .waitFor();
    });
  });

  it("is under 50 MB for a million squares, and says how", () => {
    assert.ok(playNoise("vast", { side: 1000, fields: 6, turns: 5 }) < 50e6);
    return desk.open("vast", async (page) => {
      assert.match(await notesOf(page), /1000x1000 map is thinned to one square in 3/);
      await page.locator("#map").press("ArrowRight");
      await page.getByText("Square 504,501").waitFor();
    });
  });

  it("is under 5 MB with too many fields, and says how", () => {
    assert.ok(playNoise("crowded", { side: 60, fields: 400, turns: 2 }) < 5e6);
    return desk.open("crowded", async (page) => {
      assert.match(await notesOf(page), /Fields left out for want of room: \d+, such as square\.noise/);
      await page.locator("#map").press("ArrowRight");
      const kept = page.locator('[data-field^="square.noise"]').first();
      const name = (await kept.getAttribute("data-field")).split(".")[1];
      const square = parseCsv(desk.clashlab("export crowded/final.save square"))[30 * 60 + 31];
      assertShows(await kept.locator("td").last().textContent(), square[name], 3);
    });
  });

  it("is under 5 MB after very many turns, and says how", () => {
    assert.ok(playNoise("long", { side: 12, fields: 2, turns: 15_001 }) < 5e6);
    return desk.open("long", async (page) => {
      assert.match(await notesOf(page), /metrics are thinned[^]*chronicle is thinned to \d+ of 15001/);
      assertShows(await page.textContent("[data-metric]"), desk.csv("long/metrics.csv").at(-1).level);
    });
  });
});
