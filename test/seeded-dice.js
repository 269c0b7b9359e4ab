// Gives a server under test the same dice in every run, so that no test fails by chance.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { randomInt } = crypto;
let rolled = 0;

/** Begins the dice again, so that a test's rolls do not depend on the tests before it. */
export function restartDice() {
  rolled = 0;
}

// A die names both of its bounds. An id names one, and stays random.
crypto.randomInt = (least, beyond) => {
  if (beyond === undefined) return randomInt(least);
  const hash = crypto.createHash("sha256").update(`${process.env.SEED || 1} ${rolled++}`);
  return least + (hash.digest().readUInt32BE() % (beyond - least));
};
syncBuiltinESMExports();

// A browser test's server is a process of its own, which later tests use again.
if (process.argv.includes("serve")) {
  process.on("message", () => {
    restartDice();
    process.send("restarted");
  });
}
