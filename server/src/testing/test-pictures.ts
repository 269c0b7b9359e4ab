import sharp from "sharp";
import type { TestTable } from "./test-table.ts";

export type Colour = readonly [number, number, number];

export function drawn(width: number, height: number, colourAt: (x: number, y: number) => Colour) {
  const data = Buffer.alloc(width * height * 3);
  for (let at = 0; at < width * height; at++)
    data.set(colourAt(at % width, Math.floor(at / width)), at * 3);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** A Universal VTT file of two rooms, with a closed door in the wall between them. */
export function twoRooms(image?: Buffer, changes: object = {}): Buffer {
  const points = (...pairs: [number, number][]) =>
    pairs.map(([x, y]) => ({ x: x + 20, y: y + 30 }));
  const file = {
    format: 0.3,
    resolution: { map_origin: { x: 20, y: 30 }, map_size: { x: 12, y: 6 }, pixels_per_grid: 256 },
    line_of_sight: [points([5, -4], [5, 2]), points([5, 3], [5, 6], [5, 6], [5, 9], [30, 9])],
    objects_line_of_sight: [points([1, 4], [2, 4], [2, 5])],
    portals: [{ bounds: points([5, 2], [5, 3]) }, { bounds: points([20, 9], [21, 9]) }],
    lights: [{ range: 5 }],
    image: image?.toString("base64") ?? "",
  };
  return Buffer.from(JSON.stringify({ ...file, ...changes }));
}

export async function fetchBytes(table: TestTable, path: string, token: string, headers = {}) {
  const reply = await fetch(`${table.url}/api/v1/encounters/${table.id}${path}`, {
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  return { status: reply.status, etag: reply.headers.get("etag"), bytes };
}

/** One pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
