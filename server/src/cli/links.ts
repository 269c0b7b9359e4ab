import { Option } from "commander";
import { isSeat } from "../encounters/tokens.ts";

export function urlOption(): Option {
  return new Option("--url <address>", "where people reach the server").default(
    "http://127.0.0.1:4600",
  );
}

export function linkTo(url: string, encounter: string, holder: string, token: string): string {
  return `${url.replace(/\/+$/, "")}/e/${encounter}#${isSeat(holder) ? "seat" : holder}=${token}`;
}
