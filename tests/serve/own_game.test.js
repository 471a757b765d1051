// The workbench's part of docs/own-game.md.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe } from "node:test";
import { atWorkbench, having } from "./cases.js";
import { playTo, sees, turnDial } from "./workbench.js";

const fishery = having("fishery/scenario.yaml", (bench) => bench.clashlab("new --game fishery"));

describe("the game that new writes", () => {
  atWorkbench("plays with no map, and takes up a dial and a saved rule", fishery, async (page, bench) => {
    const hashOf = (flags) => JSON.parse(bench.clashlab(`run fishery/scenario.yaml ${flags}--json`)).hash;
    const reaches = (hash) => page.waitForSelector(`body[data-drawn$=" 30 ${hash}"]`);
    assert.equal(await playTo(page, 30), hashOf(""));
    assert.equal(await page.isVisible("#map"), false);
    await sees(page, ".branch button", "fishery");

    await page.getByPlaceholder("Find a parameter").fill("boat_price");
    await turnDial(page, "market.boat_price", 15);
    await reaches(hashOf("--set market.boat_price=15 "));

    const rule = fs.readFileSync(path.join(bench.folder, "fishery/sea.lua"), "utf8");
    bench.saveAs("fishery/sea.lua", rule.replace("room = 1000", "room = 2000"));
    await reaches(hashOf("--set market.boat_price=15 "));
  });

  atWorkbench("offers only the orders that its models obey", fishery, async (page) => {
    await page.locator(".panels").getByText("Play").click();
    await page.getByRole("combobox", { name: "You play" }).selectOption("Auk");
    const kinds = page.getByRole("combobox", { name: "Kind of order" });
    await kinds.waitFor();
    assert.deepEqual(await kinds.locator("option").allTextContents(), ["launch"]);
  });
});
