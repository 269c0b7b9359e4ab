// Gathers the licence notices of the packages whose code is in the server's bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./processes.js";

const packageFolder = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/**
 * @param {string[]} files the bundle's inputs
 * @returns {string} Markdown, with a section for each package
 */
export function licenceNotices(files) {
  const folders = new Set(files.flatMap((file) => file.match(packageFolder) ?? []));
  const sections = new Set([...folders].map(notice).sort());
  return ["# Licences of the code bundled in the server", ...sections].join("\n\n") + "\n";
}

/** @type {(folder: string) => string} */
function notice(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license = "unnamed", author } = manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  const holder = author?.name ?? author ?? `the authors of ${name}`;
  const text = texts.join("\n\n") || `Copyright ${holder}\n\n${standardTerms(license)}`;
  return `## ${name} ${version} (${license})\n\n${text}`;
}

/**
 * For a package that names its licence but holds no copy of it.
 * @type {(license: string) => string}
 */
function standardTerms(license) {
  if (license !== "MIT") return `The package declares the licence ${license}, and holds no copy.`;
  const ours = readFileSync(join(root, "LICENSE"), "utf8");
  return ours.slice(ours.indexOf("Permission")).trim();
}
