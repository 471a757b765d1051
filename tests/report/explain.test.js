import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { Desk, assertFitsNarrowWindow } from "./desk.js";

// Four fifths of the rain's effect come by the wheat.
const rain = `
return function(setup)
  local dose = setup.param("dose", 0, {0, 9}, "Rain")
  setup.declares("world.wheat", {doc = "<b>Wheat</b>"})
  setup.declares("world.rye", {})
  return {step = function() world.wheat = 8 * dose; world.rye = 2 * dose end}
end`;
const barn = `
return function(setup)
  setup.needs("world.wheat", "world.rye")
  setup.declares("world.store", {})
  return {step = function() world.store = world.wheat + world.rye end}
end`;
const scenario = `
turns: 2
world: {width: 2, height: 2}
models: {rain: ./rain.lua, barn: ./barn.lua}
metrics: {store: world.store}
`;

describe("the report of an explanation", () => {
  const desk = new Desk();
  after(() => desk.clear());

  it("draws each path as thick as its share, with the command that tests each link", () => {
    desk.write("rain.lua", rain);
    desk.write("barn.lua", barn);
    desk.write("farm.yaml", scenario);
    desk.clashlab("explain farm.yaml --vary rain.dose=0,1 --metric store --budget 200 --out cause");
    return desk.open("cause", async (page) => {
      const widths = (paths) => paths.map((path) => Math.round(path.getAttribute("stroke-width")));
      const drawn = await page.locator(".paths path.shown").evaluateAll(widths);
      assert.deepEqual(new Set(drawn), new Set([0.2, 0.8, 1].map((share) => Math.round(2 + 16 * share))));
      assert.match(await page.locator(".link-detail").innerText(), /<b>Wheat<\/b>/);
      await page.locator('[data-link="world.rye"]').click();
      const command = await page.locator(".link-detail pre").innerText();
      const { links } = JSON.parse(desk.clashlab(`${command.replace("clashlab ", "")} --json`));
      assert.deepEqual([links[0].through, links[0].share.toFixed(2)], ["world.rye", "0.20"]);
      await assertFitsNarrowWindow(page);
    });
  });
});
