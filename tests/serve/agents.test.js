import assert from "node:assert/strict";
import { describe } from "node:test";
import { parseCsv } from "../report/desk.js";
import { colourAt, colourUnder, colours, pointOf, writeFlock } from "../report/flock.js";
import { atWorkbench, having } from "./cases.js";
import { playTo, press, restsAt, sees } from "./workbench.js";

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

describe("a town", () => {
  atWorkbench("shows its roads, and a building on all of its tiles", "caesar3", async (page, bench) => {
    await restsAt(page, 0);
    await page.waitForSelector('#map[data-shown="0 paved -1"]');
    bench.clashlab("run caesar3 --turns 0 --out town");
    const large = parseCsv(bench.clashlab("export town building")).find(({ size }) => size === "2");
    const [x, y] = [(large.north - 1) % 40, Math.floor((large.north - 1) / 40)]; // ids begin at 1
    const map = page.locator("#map");
    const { width, height } = await map.boundingBox();
    const at = (right, down) => ({ x: width / 2 + ((x + right - 20) * height) / 40, y: ((y + down) * height) / 40 });
    const [north, south] = [await colourUnder(map, at(0.5, 0.5)), await colourUnder(map, at(1.5, 1.5))];
    assert.equal(south, north);
    assert.notEqual(south, colours.bare);
    await map.click({ position: at(1.5, 1.5) });
    await sees(page, '[data-field="building.type"] button', large.type.replaceAll("_", " "));
  });
});

describe("a game with no map", () => {
  atWorkbench("is shown its tables in place of one", "farm.yaml", async (page) => {
    await playTo(page, 10);
    await page.getByRole("region", { name: "Tables" }).waitFor();
    assert.equal(await page.locator("#map").isVisible(), false);
  });
});
