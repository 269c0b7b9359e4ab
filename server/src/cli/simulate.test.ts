import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { RIPOSTE } from "../testing/cli.ts";
import { testServer } from "../testing/test-server.ts";
import { callApi } from "../testing/test-table.ts";

function simulate(flags: string, { input = "", data = "" } = {}) {
  const args = [...RIPOSTE, "simulate", ...flags.split(" ")];
  const env = { ...process.env, REDIS_URL: "", RIPOSTE_DATA: data };
  return spawnSync(process.execPath, args, { encoding: "utf8", input, env });
}

describe("riposte simulate", { timeout: 120_000 }, () => {
  test("prints one JSON value, the same from one worker as from two", () => {
    const flags = "--ruleset freeform --fights 11 --seed 3 --json --workers";
    const { status, stdout, stderr } = simulate(`${flags} 2`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject({
      fights: 11,
      finished: 11,
      wins: { "Caravan guards": expect.any(Number), "Toll takers": expect.any(Number) },
      meanRounds: expect.any(Number),
    });
    expect(simulate(`${flags} 1`).stdout).toBe(stdout);
  });

  test("tells the same of an encounter in the store as of its log", async () => {
    const { url, context } = await testServer();
    const body = { ruleset: "freeform", name: "Ford", sample: true };
    const { id, gmToken: token } = (await callApi(url, "POST /encounters", { body })).body;
    await callApi(url, `POST /encounters/${id}/commands`, {
      token,
      body: { id: "1", type: "start" },
    });
    const { text: input } = await callApi(url, `GET /encounters/${id}/log`, { token });

    const { stdout } = simulate("--log - --fights 5", { input });
    expect(stdout).toMatch(/^Ford \(Freeform\), from round 1: 5 fights, seed 1\n/);
    expect(stdout).toMatch(/Caravan guards +\d+\.0% +[\d.]+ to [\d.]+%/);
    expect(stdout).toContain("This measures the automatic player, not people.");
    const data = context.config.dataDir;
    expect(simulate(`--encounter ${id} --fights 5`, { data }).stdout).toBe(stdout);
  });

  test("asks for one thing to play", () => {
    expect(simulate("--ruleset freeform --log - --json")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "Say what to play, with just one of --ruleset, --log and --encounter.\n",
    });
  });
});
