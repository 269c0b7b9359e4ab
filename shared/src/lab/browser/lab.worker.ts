// A Web Worker. Like the server, it is a host of the engine and the games; the page is neither.
import "./no-eval.ts";
import { rulesets } from "../../rulesets/index.ts";
import { runErrand, type Errand, type ErrandReply } from "../errands.ts";

declare function addEventListener(type: "message", listen: (event: { data: Errand }) => void): void;
declare function postMessage(reply: ErrandReply): void;

addEventListener("message", ({ data }) => postMessage(runErrand(rulesets, data)));
