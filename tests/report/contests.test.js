import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Desk, assertFitsNarrowWindow } from "./desk.js";

// Zeal pays only beside thrift, and each costs a little.
const race = `
return function(setup)
  local zeal = setup.lever("zeal", {0, 1}, "<b>Zeal</b>")
  local thrift = setup.lever("thrift", {0, 1}, "Thrift")
  local pay = setup.param("pay", 3, {0, 9}, "What both together pay")
  setup.adds("civ")
  setup.changes("civ.name")
  setup.declares("civ.gold", {})
  return {
    create = function() for number = 1, 3 do add(civ, {name = "<i>" .. number}) end end,
    step = function()
      for c in rows(civ) do
        local z, t = zeal(c) or 0, thrift(c) or 0
        c.gold = c.gold + pay * z * t - (z + t) / 9 + 3 * random(c)
      end
    end,
  }
end`;

const scenario = "turns: 2\nworld: {width: 1, height: 1}\nmodels: {race: ./race.lua}\nscore: civ.gold\n";
const percent = (share) => `${Math.round(100 * share)}%`;

describe("the report of a contest", () => {
  const desk = new Desk();
  before(() => {
    desk.write("race.lua", race);
    desk.write("race.yaml", scenario);
    desk.write(
      "both.lua",
      'return function() return {play = function() lever("zeal", 1) lever("thrift", 0.4) end} end',
    );
  });
  after(() => desk.clear());

  function contest(out, command, status, look) {
    const json = JSON.parse(desk.clashlab(`${command} --jobs 1 --json --out ${out}`, status));
    return desk.open(out, async (page) => {
      await look(page, json);
      await assertFitsNarrowWindow(page);
    });
  }

  it("shows a tournament's rates, pairs and seats", () =>
    contest("cup", "tournament race.yaml --player both.lua none --seeds 9", 0, async (page, json) => {
      assert.equal(await page.textContent('[data-player="0"]'), percent(json.players[0].win_rate));
      assert.equal(await page.textContent('[data-pair="1,0"]'), percent(json.matrix[1][0]));
      assert.equal(await page.textContent('[data-seat="2"]'), percent(json.seats[2].win_rate));
      assert.equal(await page.getByText("<i>3", { exact: true }).count(), 1);
    }));

  it("shows an exploit, and what its levers are worth", () =>
    contest("found", "exploit race.yaml --budget 200", 1, async (page, json) => {
      assert.equal(await page.textContent("[data-rate]"), percent(json.win_rate));
      const zeal = json.levers.find((each) => each.lever === "zeal");
      assert.equal(await page.textContent('[data-worth="zeal"]'), `+${Math.round(100 * zeal.worth)}`);
      assert.equal(await page.textContent('[aria-label="The strategy"] pre'), json.strategy);
      assert.equal(await page.getByText("<b>Zeal</b>").count(), 1);
    }));

  it("says so when none is found", () =>
    contest("none", "exploit race.yaml --budget 60 --set race.pay=0", 0, async (page) => {
      assert.match(await page.textContent(".verdict"), /none found in \d+ runs/);
      assert.equal(await page.locator("[data-worth]").count(), 0);
    }));
});
