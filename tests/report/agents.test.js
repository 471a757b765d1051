import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Desk, assertFitsNarrowWindow } from "./desk.js";
import { colourAt, colours, pointOf, width, writeFlock } from "./flock.js";

const pot = `
return function(setup)
  local stake = setup.param("stake", 1, {0, 9}, "What is put in")
  setup.declares("world.pot")
  return {step = function() world.pot = world.pot + stake * random() end}
end`;

const shown = (page, turn, square = -1) => page.waitForSelector(`#map[data-shown="${turn} civs ${square}"]`);

describe("the report of a game of one's own", () => {
  const desk = new Desk();
  const look = (name, body) => it(name, () => desk.open("out", (page) => body(page, page.locator("#map"))));
  before(() => {
    writeFlock(desk);
    desk.clashlab("run flock.yaml --out out");
  });
  after(() => desk.clear());

  look("draws agents where they stand, as they come and go", async (page, map) => {
    const seen = () =>
      Promise.all([colourAt(map, 1, 1), colourAt(map, 4, 1), colourAt(map, 2, 4), colourAt(map, 6, 3)]);
    const { white, black, bare } = colours;
    assert.deepEqual(await seen(), [bare, white, bare, white]);
    await page.locator("#turn").fill("1");
    await shown(page, 1);
    assert.deepEqual(await seen(), [white, bare, black, bare]);
    assert.match(await page.textContent(".legend[data-agents=sheep]"), /sheep, 2.*black.*white/);
    assert.deepEqual(await page.locator("#inspector [data-agents=sheep] td").allTextContents(), [
      "black",
      "1",
      "white",
      "1",
    ]);
    await assertFitsNarrowWindow(page);
  });

  it("offers no switch or filter for what it lacks, though it has civs", () => {
    const owners = `return function(setup)
      setup.plays_on("hex") setup.adds("civ") setup.declares("civ.coins") setup.raises("dawn")
      return {step = function() add(civ, {coins = 1}) raise("dawn") end}
    end`;
    desk.write("owners.lua", owners);
    desk.clashlab("run flock.yaml --set owners=./owners.lua --out owned");
    return desk.open("owned", async (page) => {
      await page.waitForSelector("#map[data-shown]");
      assert.equal(await page.getByRole("checkbox", { name: /Rivers|Borders|Cities|Armies|Battles|Names/ }).count(), 0);
      assert.equal(await page.getByRole("combobox", { name: /^Kind/ }).count(), 1);
      assert.equal(await page.getByRole("combobox", { name: /^Civ/ }).count(), 0);
    });
  });

  look("colours them by the field that is chosen, or hides them", async (page, map) => {
    await page.selectOption("select[data-agents=sheep]", "sheep.age");
    await page.waitForSelector('#map[data-agents="sheep.age"]');
    assert.deepEqual([await colourAt(map, 4, 1), await colourAt(map, 6, 3)], [colours.high, colours.low]);
    await page.selectOption("select[data-agents=sheep]", "hidden");
    await page.waitForSelector('#map[data-agents=""]');
    assert.equal(await colourAt(map, 4, 1), colours.bare);
  });

  look("inspects the hex that is clicked, right up to its corners", async (page, map) => {
    for (const [x, y, off] of [
      [3, 2, [0, -0.53]],
      [2, 3, [0.45, 0.27]],
      [5, 0, [-0.45, 0.27]],
      [4, 1, [0, 0.53]],
    ]) {
      await map.click({ position: await pointOf(map, x, y, off) });
      await shown(page, 4, y * width + x);
    }
    assert.equal(await page.textContent("#inspector h2"), "Hex 4,1");
    assert.equal(await page.textContent("#inspector h3"), "<b>Dolly");
    assert.equal(await page.textContent('[data-field="sheep.age"] td:last-child'), "6");
  });

  it("shows no map of a game that has none", async () => {
    desk.write("pot.lua", pot);
    desk.write("pot.yaml", "{turns: 3, models: {pot: ./pot.lua}, metrics: {pot: world.pot}}");
    desk.clashlab("run pot.yaml --out pot");
    desk.clashlab("compare pot.yaml --vary pot.stake=1,2 --seeds 3 --out stakes");
    for (const out of ["pot", "stakes"])
      await desk.open(out, async (page) => {
        assert.equal(await page.locator("#map, canvas.sketch").count(), 0);
        assert.ok((await page.locator("canvas").count()) > 0);
      });
  });

  it("sketches a comparison on hexes as hexes", () => {
    const small = "--set world.grid=hex --set world.width=30 --set world.height=20 --turns 5";
    desk.clashlab(`compare basic ${small} --vary research.pace=0.004,0.1 --seeds 2 --out paces`);
    return desk.open("paces", async (page) => {
      const { width, height } = await page.locator("canvas.sketch").first().boundingBox();
      assert.ok(Math.abs(width / height - 30.5 / (20.33 * 0.866)) < 0.02);
    });
  });
});
