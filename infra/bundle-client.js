import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { root } from "./processes.js";

/**
 * Builds the client, and swaps it into place only when it is whole.
 * @param {string} staging
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function bundle(staging, dist) {
  const fresh = join(staging, "client");
  await buildWithVite(fresh);
  const texts = readdirSync(fresh, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(html|js|css|svg|json|webmanifest)$/.test(path),
  );
  await Promise.all(texts.map((path) => compress(join(fresh, path))));

  const live = join(dist, "client");
  const retired = join(staging, "retired");
  if (existsSync(live)) renameSync(live, retired);
  renameSync(fresh, live);
  rmSync(retired, { recursive: true, force: true });
}

/** @param {string} outDir */
async function buildWithVite(outDir) {
  const client = join(root, "client");
  const vite = createRequire(join(client, "package.json")).resolve("vite");
  const { build } = await import(pathToFileURL(vite).href);
  // Vite reads NODE_ENV, and a test runner's "test" would ship React's slow development build.
  const before = process.env.NODE_ENV;
  process.env.NODE_ENV = "production";
  try {
    await build({
      root: client,
      logLevel: "warn",
      build: { outDir, emptyOutDir: true, license: { fileName: "licences.md" } },
    });
  } finally {
    if (before === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = before;
  }
}

/** @param {string} file */
async function compress(file) {
  const bytes = await readFile(file);
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
}
