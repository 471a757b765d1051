import assert from "node:assert/strict";
import { describe } from "node:test";
import { colourAt, colours, pointOf, writeFlock } from "../report/flock.js";
import { atWorkbench, having } from "./cases.js";
import { playTo, press, sees } from "./workbench.js";

describe("agents on hexes", () => {
  atWorkbench("draws, inspects and edits them", having("flock.yaml", writeFlock), async (page) => {
    const map = page.locator("#map");
    await playTo(page, 4);
    await page.waitForSelector('#map[data-shown="4 civs -1"]');
    assert.deepEqual([await colourAt(map, 4, 1), await colourAt(map, 2, 4)], [colours.white, colours.bare]);
    await map.click({ position: await pointOf(map, 4, 1) });
    await sees(page, "#inspector h3", "<b>Dolly");
    await page.click('[data-field="sheep.wool"] button');
    await page.getByRole("combobox", { name: "Value" }).selectOption("black");
    await press(page, "Set");
    await sees(page, '[data-field="sheep.wool"] button', "black");
    assert.equal(await colourAt(map, 4, 1), colours.black);
  });
});
