import { rulesets } from "@riposte/shared/rulesets";
import { expect, test } from "vitest";
import { testServer } from "../testing/test-server.ts";
import { promptIn, TestTable } from "../testing/test-table.ts";

const CAUSE = "the lurker has 7 hit points";

test.for(["actions", "settle", "tactics"] as const)(
  "when a game's %s throws, the host's log has the cause, no player does, and the GM goes on",
  async (part) => {
    const sound = rulesets.get("freeform")!;
    let broken = false;
    const faulty = {
      ...sound,
      id: "faulty",
      [part]: (...args: unknown[]) => {
        if (broken) throw new Error(CAUSE);
        return Reflect.apply(sound[part]!, sound, args);
      },
    };
    const server = await testServer({ rulesets: new Map([...rulesets, ["faulty", faulty]]) });
    const other = await TestTable.fight(server);
    const table = await TestTable.create(server, { ruleset: "faulty" });
    await table.enlist(["Asha", "Bran", "Cole"]);
    const [gm, watcher] = [await table.connect(), await table.connect(table.keys.watchToken)];
    await gm.do({ type: "start" });

    broken = true;
    await gm.send({ type: "autoplay" });
    await other.do({ type: "autoplay" });
    const prompt = promptIn(gm.view);
    await gm.do({ type: "next", prompt });
    await watcher.settle();
    expect(promptIn(gm.view)).not.toBe(prompt);
    expect(server.logged.join()).toContain(CAUSE);
    expect(JSON.stringify(watcher.received)).not.toContain(CAUSE);
  },
);
