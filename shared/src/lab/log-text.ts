import { Commit, LOG_VERSION } from "../protocol/index.ts";

function parsed(line: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(line) as object) };
  } catch {
    return {};
  }
}

/**
 * A log's commits, for a browser. Their hashes go unchecked: a page served over plain http has no
 * SHA-256, and an edited file can mislead only whoever brought it.
 */
export function commitsIn(text: string): Commit[] {
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, line: line.trim() }))
    .filter(({ line }) => line !== "");
  const { format, version, commits } = parsed(first?.line ?? "");
  if (format !== "riposte-log")
    throw new Error("This is not a Riposte log. The GM of an encounter can export one.");
  if (version !== LOG_VERSION) {
    throw new Error(
      `This log is in format version ${String(version)}, and this release reads version ${LOG_VERSION}.`,
    );
  }

  const read = lines.map(({ number, line }, index) => {
    const { data } = Commit.safeParse(parsed(line));
    if (data?.seq !== index + 1) throw new Error(`Line ${number} of this log is damaged.`);
    return data;
  });
  if (read.length === 0 || read.length !== commits) {
    throw new Error(
      `This log is not whole: its header counts ${String(commits)} commits, and it has ${read.length}.`,
    );
  }
  return read;
}
