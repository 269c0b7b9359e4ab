import { playBatch, type Batch } from "@riposte/shared/lab";
import { rulesets } from "@riposte/shared/rulesets";

// A send fails only if the parent has gone, and then this process ends by itself.
process.on("message", (batch: Batch) => process.send?.(playBatch(rulesets, batch), () => {}));
