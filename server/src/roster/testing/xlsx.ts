import { strToU8, zipSync } from "fflate";

/** `xml` is all of a cell after its address, for what a plain value cannot say. */
type Value = string | number | boolean | null | { xml: string };

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const asDate = (serial: number): Value => ({ xml: `s="1"><v>${serial}</v>` });

function cellXml(value: Value, address: string): string {
  if (value === null) return "";
  if (typeof value === "object") return `<c r="${address}" ${value.xml}</c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

export function sheetXml(rows: Value[][]): string {
  const body = rows.map((row, index) => {
    const cells = row.map((value, at) =>
      cellXml(value, String.fromCharCode(65 + at) + (index + 1)),
    );
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  });
  return `<worksheet><sheetData>${body.join("")}</sheetData></worksheet>`;
}

/** The least that is a workbook. A sheet is its rows, or its XML. */
export function xlsx(sheets: Record<string, Value[][] | string>): Buffer {
  const names = Object.keys(sheets);
  const each = (write: (name: string, index: number) => string): string =>
    names.map(write).join("");
  const parts: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, index) => `<Relationship Id="s${index}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/${index}.xml"/>`)}<Relationship Id="t" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((sheet, index) => {
    parts[`xl/worksheets/${index}.xml`] = typeof sheet === "string" ? sheet : sheetXml(sheet);
  });
  const packed = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)] as const);
  return Buffer.from(zipSync(Object.fromEntries(packed), { level: 1, mtime: "2020-01-01" }));
}
