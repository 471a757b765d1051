import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { describe } from "node:test";
import { program } from "../report/desk.js";
import { atWorkbench, having } from "./cases.js";
import { command, farm, metricIs, playTo, press, restsAt, sees, smallClash } from "./workbench.js";

function statusOf(address, headers = {}, method = "GET", body = undefined) {
  return new Promise((resolve, reject) => {
    const answered = (response) => {
      response.socket.destroy();
      resolve(response.statusCode);
    };
    http
      .request(address, { headers, method })
      .on("response", answered)
      .on("upgrade", answered)
      .on("error", reject)
      .end(body);
  });
}

const asSocket = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

describe("the workbench's guards", () => {
  atWorkbench("wants its token, its host and its origin, and small requests", "farm.yaml", async (page, bench) => {
    const { origin, port, search } = new URL(bench.address);
    const socket = `${origin}/socket${search}`;
    assert.equal(await statusOf(bench.address), 200);
    assert.equal(await statusOf(socket, { ...asSocket, Origin: origin }), 101);
    for (const [status, ...request] of [
      [403, origin],
      [403, `${origin}/?token=${"0".repeat(32)}`],
      [403, bench.address, { Host: `elsewhere.invalid:${port}` }],
      [403, bench.address, { Origin: "http://elsewhere.invalid" }],
      [403, socket, { ...asSocket, Origin: "http://elsewhere.invalid" }],
      [403, socket, asSocket],
      [403, `${origin}/socket`, { ...asSocket, Origin: origin }],
      [404, `${origin}/download${search}&path=farm.lua`],
      [404, `${origin}/report${search}&finding=1`],
      [405, bench.address, {}, "DELETE"],
      [413, bench.address, {}, "POST", "a body"],
      [431, bench.address, { Padding: "x".repeat(9000) }],
    ])
      assert.equal(await statusOf(...request), status, JSON.stringify(request).slice(0, 200));

    const closing = (address) =>
      new Promise((resolve) => {
        const line = new WebSocket(address);
        line.onopen = () => line.send("x".repeat(65 << 10));
        line.onmessage = ({ data }) => JSON.parse(data).id !== undefined && resolve("answered");
        line.onclose = () => resolve("closed");
      });
    assert.equal(await page.evaluate(closing, socket.replace("http", "ws")), "closed");
    await command(page, `print ${"1".repeat(70_000)}`);
    await sees(page, '[data-notice="refusal"]', /limit of 64 kB/);
    await playTo(page, 10);
  });

  atWorkbench("listens on loopback alone, and says if its port is taken", "", async (_, bench) => {
    const { port } = new URL(bench.address);
    const listening = spawnSync("ss", ["-Hltn", `sport = :${port}`], { encoding: "utf8" }).stdout;
    assert.deepEqual(listening.match(/\S+:\d+/g), [`127.0.0.1:${port}`]);
    for (const [words, error] of [
      [["--port", port], /cannot listen on port/],
      [["nosuch.yaml"], /nosuch\.yaml.*no such file/],
      [["farm.yaml", "--set", "farm.snow=1"], /--set farm\.snow=1: .*snow/],
    ]) {
      const ended = spawnSync(program, ["serve", ...words, "--no-open"], { cwd: bench.folder, encoding: "utf8" });
      assert.deepEqual([ended.status, ended.stdout], [2, ""]);
      assert.match(ended.stderr, error);
    }
  });

  atWorkbench("reads and writes only under its folder", "farm.yaml", async (page, bench) => {
    const outside = fs.mkdtempSync(path.join(os.tmpdir(), "clashlab-outside-"));
    try {
      fs.writeFileSync(path.join(outside, "other.lua"), farm);
      fs.symlinkSync(outside, path.join(bench.folder, "link"));
      const climbing = path.relative(bench.folder, outside);
      const lines = [outside, climbing, "link"].flatMap((folder) => [
        `use farm ${folder}/other.lua`,
        `save ${folder}/game.save`,
        `write ${folder}/deeper/game.yaml`,
      ]);
      for (const [at, line] of lines.entries()) {
        await command(page, line);
        assert.match(await page.locator(".transcript pre").nth(at).textContent(), /is outside/, line);
      }
      bench.saveAs("farm.yaml", "models: {farm: link/other.lua}\n");
      await sees(page, '[data-notice="trouble"]', /farm\.yaml:1: .*is outside/);
      assert.deepEqual(fs.readdirSync(outside), ["other.lua"]);
      await command(page, "save inside.save");
      await sees(page, ".transcript pre", /goes to .*inside\.save/);
    } finally {
      fs.rmSync(outside, { recursive: true });
    }
  });

  atWorkbench("shows names and messages as text", smallClash, async (page) => {
    const name = `<img src=x> "it's" & $(x) é`;
    await command(page, `edit civ Rome name ${JSON.stringify(name)}`);
    await page.locator(".panels").getByText("Play").click();
    await page.getByRole("combobox", { name: "You play" }).selectOption(name);
    await page.getByRole("slider", { name: "Lever tax" }).fill("0.3");
    await page.locator("#rows tr", { hasText: name }).locator('[data-cell$=" treasury"]').click();
    await press(page, "Why?");
    await page.locator('.answer[data-state="done"]').getByText(name).first().waitFor();
    for (const place of ["#legend", ".standings", ".seats"])
      assert.ok((await page.textContent(place)).includes(name), place);
    assert.equal(await page.locator("img").count(), 0);
  });

  atWorkbench(
    "keeps the history when a model crashes",
    having("tally.yaml", (bench) => bench.buildTally(1, "abort()")),
    async (page, bench) => {
      await command(page, "edit world tally 100");
      await metricIs(page, "tally", "100");
      for (let time = 0; time < 2; time++) {
        await playTo(page, 4);
        await sees(page, '[data-notice="incident"]', /In turn 5, tally.* crashed \(Aborted\)/);
        await sees(page, "#play", "Play"); // the second time, it rested in turn 4 before it played
        await metricIs(page, "tally", "104");
      }
      await command(page, "use tally none");
      await playTo(page, 8);
      assert.equal(await bench.interrupt(), 0);
      assert.match(bench.said, /Saved tally at turn 8/);
    },
  );

  atWorkbench(
    "answers while a model hangs, and can stop it",
    having("tally.yaml", (bench) => bench.buildTally(1, "pause()")),
    async (page, bench) => {
      const hang = async () => {
        await page.click("#play");
        await sees(page, '[data-notice="busy"]', /In turn 5, tally.* at work for \d+ seconds/);
      };
      await hang();
      const second = await bench.tab();
      await press(second, "Stop it");
      await sees(page, '[data-notice="incident"]', /was stopped/);
      await restsAt(page, 4);
      await page.locator('[data-notice="busy"]').waitFor({ state: "detached" });
      await hang();
      assert.equal(await bench.interrupt(), 0);
      assert.match(bench.said, /Saved tally at turn 4/);
    },
  );
});
