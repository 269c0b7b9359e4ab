export { drill, drilling } from "./drill.ts";
export { Monkey } from "./monkey.ts";
export { Recorded, type Logged } from "./recorded.ts";
export { Skirmish, stage, type Member, type Setting } from "./skirmish.ts";
