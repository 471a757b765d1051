// A workbench served from a folder of its own, and the page in a browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";
import { Desk, program } from "../report/desk.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

// A game with no map and no civs. The harvest goes into the barn, and the weeds do nothing.
export const farm = `
return function(setup)
  local rain = setup.param("rain", 1, {0, 9}, "How wet the year is")
  local crop = setup.param("crop", "wheat", {choices = {"wheat", "rye"}}, "What is sown")
  setup.declares("world.harvest", {doc = "Of this year"})
  setup.raises("flood")
  return {step = function()
    world.harvest = 10 * rain + (crop == "rye" and 1000 or 0) + random() / 1000
    if turn == 3 then raise("flood", {text = "The river rises"}) end
  end}
end`;

const barn = `
return function(setup)
  setup.reads("world.harvest")
  setup.declares("world.grain", {doc = "In store"})
  return {step = function() world.grain = world.grain + world.harvest end}
end`;

export const farmScenario = `name: The farm
turns: 10
world: {width: 4, height: 4}
models: {farm: ./farm.lua, barn: ./barn.lua}
metrics: {grain: world.grain}
silence: [event:flood]
`;

export const smallClash = "clash --set world.width=40 --set world.height=25 --turns 30";

export class Workbench extends Desk {
  said = "";
  faults = [];

  constructor() {
    super();
    this.write("farm.lua", farm);
    this.write("barn.lua", barn);
    this.write("farm.yaml", farmScenario);
    this.write("tally.yaml", "turns: 8\nmodels: {tally: ./tally.so}\nmetrics: {tally: world.tally}\n");
  }

  /** As editors do it: beside the file, and then over it. */
  saveAs(name, text) {
    this.write(".saving", text);
    fs.renameSync(path.join(this.folder, ".saving"), path.join(this.folder, name));
  }

  buildTally(gain, mishap = "(void)0") {
    const flags = ["-shared", "-fPIC", `-I${here("../../framework/sdk")}`, `-DGAIN=${gain}`, `-DMISHAP=${mishap}`];
    execFileSync("cc", [...flags, here("tally.c"), "-o", "tally.so"], { cwd: this.folder });
  }

  /** Runs a command that the page shows, and returns what it prints. */
  repeat(command) {
    const env = { ...process.env, PATH: `${path.dirname(program)}:${process.env.PATH}` };
    return execFileSync("sh", ["-c", command], { cwd: this.folder, env, encoding: "utf8" });
  }

  async serve(words) {
    const flags = ["serve", ...words.split(" ").filter(Boolean), "--port", "0", "--no-open"];
    this.server = spawn(program, flags, { cwd: this.folder });
    this.server.stderr.on("data", (text) => (this.said += text));
    this.ended = once(this.server, "close");
    const failure = this.ended.then(() => [`it ended: ${this.said}`]);
    [this.address] = await Promise.race([once(readline.createInterface(this.server.stdout), "line"), failure]);
    assert.match(this.address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  }

  /** Whatever the page logs or throws, and any request to another address, is a fault. */
  async tab(options) {
    const page = await this.newPage(options);
    page.on("console", (message) => this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(this.address).origin) this.faults.push(request.url());
    });
    await page.goto(this.address);
    return page;
  }

  /** Ctrl-C. Returns the exit status. */
  async interrupt() {
    for (const context of this.browser?.contexts() ?? []) await context.close();
    this.server.kill("SIGINT");
    return (await this.ended)[0];
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits until the page has drawn all of a game at rest in that turn. Returns its hash. */
export async function restsAt(page, turn) {
  const drawn = (wanted) =>
    document.querySelector("[data-whole]") && document.body.dataset.drawn?.match(` ${wanted} ([0-9a-f]{16})$`)?.[1];
  return (await page.waitForFunction(drawn, turn)).jsonValue();
}

export async function command(page, line) {
  await page.getByRole("textbox", { name: "Console" }).fill(line);
  await page.keyboard.press("Enter");
}

export async function playTo(page, turn) {
  await page.getByRole("combobox", { name: "Speed" }).selectOption("full speed");
  await page.click("#play");
  return restsAt(page, turn);
}

export const sees = (page, selector, text) =>
  page
    .locator(selector)
    .filter({ hasText: text instanceof RegExp ? text : new RegExp(`^${text}$`) })
    .first()
    .waitFor();

export const metricIs = (page, name, text) => sees(page, `[data-metric="${name}"]`, text);

export async function turnDial(page, key, value) {
  await page.getByRole("textbox", { name: key, exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

/** The newest finding, once it is in that state. */
export async function finding(page, title, state = "done") {
  const card = page.getByRole("article", { name: title }).first();
  await card.and(page.locator(`[data-state="${state}"], [data-state="failed"]`)).waitFor();
  const [output, words] = await Promise.all([".output", "code"].map((part) => card.locator(part).textContent()));
  assert.equal(await card.getAttribute("data-state"), state, output);
  return { card, output, command: words };
}
