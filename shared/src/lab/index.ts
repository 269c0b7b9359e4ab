export { playBatch, type Batch, type Played } from "./batch.ts";
export { MOST_FIGHTS, planOf, type Plan } from "./plan.ts";
export { reportOf, type Findings, type Report } from "./report.ts";
export { handsFor, Run, type Hand } from "./run.ts";
export { gameIn, loggedSubject, sampleSubject, type Outset, type Subject } from "./subject.ts";
export * from "./wording.ts";
