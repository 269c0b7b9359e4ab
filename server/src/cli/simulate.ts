import { availableParallelism } from "node:os";
import { ROUND_CAP } from "@riposte/shared/engine";
import { gameIn, MOST_FIGHTS, planOf, sampleSubject } from "@riposte/shared/lab";
import { rulesets } from "@riposte/shared/rulesets";
import { Command } from "commander";
import { ProgressBar } from "../lab/progress.ts";
import { readRuleOptions } from "../lab/rule-options.ts";
import { simulate } from "../lab/simulate.ts";
import { textReport } from "../lab/text-report.ts";
import { wholeNumber } from "./options.ts";

interface SimulateOptions {
  readonly ruleset: string;
  readonly option?: string[];
  readonly versus?: string[];
  readonly fights: number;
  readonly seed: number;
  readonly maxRounds: number;
  readonly workers?: number;
  readonly json?: boolean;
}

function another(setting: string, earlier: string[] = []): string[] {
  return [...earlier, setting];
}

export function simulateCommand(): Command {
  return new Command("simulate")
    .description("play a fight many times with the automatic player, and report what came of it")
    .requiredOption("--ruleset <id>", `play this game's sample: ${[...rulesets.keys()].join(", ")}`)
    .option("--option <key=value>", "set a rule option; repeat it for more", another)
    .option("--versus <key=value>", "play again with this option changed, and compare", another)
    .option(
      "--fights <n>",
      "how many, under each set of options",
      wholeNumber(1, MOST_FIGHTS),
      1000,
    )
    .option("--seed <n>", "the same seed gives the same result", wholeNumber(0), 1)
    .option("--max-rounds <n>", "give a fight up after so many", wholeNumber(1, 1000), ROUND_CAP)
    .option("--workers <n>", "processes to play in (default: one a core)", wholeNumber(1, 256))
    .option("--json", "print one JSON value")
    .action(run);
}

async function run(flags: SimulateOptions): Promise<void> {
  const { fights, seed, maxRounds, workers = availableParallelism() } = flags;
  const subject = sampleSubject(rulesets, flags.ruleset);
  const game = gameIn(rulesets, subject.ruleset);
  const outset = subject.beginning;
  const plan = planOf(rulesets, {
    ruleset: game.id,
    outset,
    options: readRuleOptions(game, flags.option ?? []),
    versus: flags.versus && readRuleOptions(game, flags.versus),
    seed,
    maxRounds,
  });

  const sets = plan.arms.length;
  const bar = new ProgressBar(fights * sets, process.stderr);
  bar.show(0);
  const report = await simulate(plan, { fights, workers }, (done) => bar.show(done * sets)).finally(
    () => bar.clear(),
  );
  const from = outset.round > 0 ? `, from ${plan.roundWord} ${outset.round}` : "";
  const title = `${subject.name} (${game.name})${from}`;
  console.log(flags.json ? JSON.stringify(report) : textReport(title, report, plan.roundWord));
}
