import assert from "node:assert/strict";
import { test } from "node:test";
import { readTable } from "credence";
import { zipSync } from "fflate";
import { seeded } from "../support/random.mjs";
import { workbook } from "../support/workbook.mjs";

async function columnsOf(source, options) {
  const { columns } = await readTable(source, options);
  return Object.fromEntries(columns.map(({ name, values }) => [name, values]));
}

const clean = "group,dose\nKür,1204.5\nKür,-2.25\nété,\nété,30\n";
const expected = { group: ["Kür", "Kür", "été", "été"], dose: [1204.5, -2.25, null, 30] };
const german = "group;dose\nKür;1.204,5\nKür;−2,25\nété;NA\nété;30\n";

const sameTable = {
  "clean text": clean,
  "UTF-8": Buffer.from(clean),
  "UTF-8 with a BOM": Buffer.from(`\ufeff${clean}`),
  "UTF-16 with tabs": Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
  "Windows-1252": Buffer.from(clean, "latin1"),
  "a Blob": new Blob([clean]),
  "decomposed accents": clean.replace("ü", "u\u0308"),
  "Windows line ends": clean.replaceAll("\n", "\r\n"),
  "old Mac line ends": clean.replaceAll("\n", "\r"),
  "semicolons, decimal commas and thousands": german,
  "a sep= line": `sep=;\r\n${german}`,
  "quoted thousands": clean.replace("1204.5", '"1,204.5"'),
  "quotes after spaces": clean.replace(/[^,\n]+/g, '"$&"').replaceAll(",", ", "),
  "outer spaces": clean.replace("Kür,", " Kür ,"),
  "titles and empty rows": `Trial 7,\nMeasured in March,\n,\n\n${clean.replace("\nété", "\n,\nété")}\n\n`,
  "a title with a comma": `Doses of the trial, March\n${clean}`,
  "metadata above": `Author:,AB\nVersion:,3\n${clean}`,
  "empty columns": clean.replace(/^(.+),(.*)$/gm, ",$1,,$2,"),
  "a row of units": clean.replace("\n", "\n,(mg)\n"),
  "headings that come again": clean.replace("\nété", "\ngroup,dose\nété"),
  "a total and a remark": `${clean}Total,1232.25\n\nEntered by the second site\n`,
  "aligned with spaces": "group    dose\nKür    1204.5\nKür     -2.25\nété         .\nété        30\n",
  "spaces and decimal commas": "group dose\nKür 1204,5\nKür -2,25\nété #N/A\nété 30\n",
  Markdown: "| group | dose |\n|---|--:|\n| Kür | 1204.5 |\n| Kür | -2.25 |\n| été | N/A |\n| été | 30 |\n",
  "a workbook": workbook({
    Notes: [["Read me"]],
    Data: [
      ["Trial 7"],
      [],
      ["group", "dose"],
      ["Kür", 1204.5],
      ["Kür", "-2,25"],
      ["été", { error: "#N/A" }],
      ["été", 30],
    ],
  }),
};

for (const [form, source] of Object.entries(sameTable)) {
  test(`reads ${form}`, async () => assert.deepEqual(await columnsOf(source), expected));
}

const otherTables = [
  ["weight\n1,5\n2,25\n\n3\n", { weight: [1.5, 2.25, null, 3] }],
  ["Body weight\n1 234,5\n345,5\n99\n", { "Body weight": [1234.5, 345.5, 99] }],
  ["a,b\n1,5\n2,25\n", { a: [1, 2], b: [5, 25] }],
  ["1.5,2\n3.5,4\n", { "Column 1": [1.5, 3.5], "Column 2": [2, 4] }],
  ["<0.5\n1\n2\n", { "Column 1": ["<0.5", 1, 2] }],
  ["x,y\nND,ND\n1,2\n3,4", { x: ["ND", 1, 3], y: ["ND", 2, 4] }],
  ["id,x\ns1,lost\ns2,2\ns3,4", { id: ["s1", "s2", "s3"], x: ["lost", 2, 4] }],
  ["a,1\na,2\nb,3\n", { "Column 1": ["a", "a", "b"], "Column 2": [1, 2, 3] }],
  ["yes\nno\nyes\n", { "Column 1": ["yes", "no", "yes"] }],
  ["rating\nvery good\nvery poor\nvery good\n", { rating: ["very good", "very poor", "very good"] }],
  ["pre,post\nyes,no\nno,no\n", { pre: ["yes", "no"], post: ["no", "no"] }],
  ["name,2019,2020\nAda,1,2\nBo,3,4\n", { name: ["Ada", "Bo"], 2019: [1, 3], 2020: [2, 4] }],
  ["x,x,Na\n1,2,3\n", { x: [1], "x (2)": [2], Na: [3] }],
  ["share\n7%\n12,5 %\n", { share: [0.07, 0.125] }],
  ["share\n45%\n50\n47%\n", { share: [0.45, "50", 0.47] }],
  ["a\tb\n1,234\t0.5\n5,678\t1.5\n", { a: [1234, 5678], b: [0.5, 1.5] }],
  ["a;b\n1,234;0,5\n5,678;1,5\n", { a: [1.234, 5.678], b: [0.5, 1.5] }],
  ["  a    b    c\n  1    2    3\n  4         6\n  7    8    9\n", { a: [1, 4, 7], b: [2, null, 8], c: [3, 6, 9] }],
  ["Body weight  Site\n70.5         A 1\n80.5         B 2\n", { "Body weight": [70.5, 80.5], Site: ["A 1", "B 2"] }],
  ['"x" "y"\n"1" 5.5 6\n"2" 7 8\n', { row: [1, 2], x: [5.5, 7], y: [6, 8] }],
  ["id\n12345678901234567891\n12345678901234567892\n", { id: ["12345678901234567891", "12345678901234567892"] }],
  ["gene,n\nAA,1\nAa,2\naa,3\n", { gene: ["AA", "Aa", "aa"], n: [1, 2, 3] }],
  [workbook({ S: [["x"], [1], [{ error: "#DIV/0!" }], [2]] }), { x: [1, "#DIV/0!", 2] }],
];

test("tells headings, separators and numbers apart", async () => {
  for (const [source, columns] of otherTables) assert.deepEqual(await columnsOf(source), columns, String(source));
});

test("rows keep their numbers in the file, and what is set aside is named", async () => {
  const { rowNumbers, notes } = await readTable("Trial 7\n\nx,y\n1,2\n\n3,4\nMean,3\n");
  assert.deepEqual(rowNumbers, [4, 6]);
  assert.match(notes.join(), /Row 1, “Trial 7”.*Row 7, “Mean 3”/);
});

test("where two readings differ, it shows both and names the option that settles it", async () => {
  const doubtful = "x\n1,234\n5,678\n";
  await assert.rejects(readTable(doubtful), { field: "decimal", message: /1\.234 or 1234.*option decimal/ });
  assert.deepEqual(await columnsOf(doubtful, { decimal: "," }), { x: [1.234, 5.678] });
  assert.deepEqual(await columnsOf(doubtful, { decimal: "." }), { x: [1234, 5678] });
  await assert.rejects(readTable("1,234\n5,678\n"), { field: "decimal" });
  await assert.rejects(readTable("x;y\n1.234;a\n5.678;b\n"), { field: "decimal" });
  await assert.rejects(readTable("1,5\n2,5\n"), { field: "separator", message: /1\.5, or 1 and 5/ });
  await assert.rejects(readTable("Weight, kg\n70,5\n80,5\n"), { field: "separator" });
  assert.deepEqual(await columnsOf("1,5\n2,5\n", { separator: "none" }), { "Column 1": [1.5, 2.5] });
  assert.deepEqual(await columnsOf("1,5\n2,5\n", { separator: "," }), { "Column 1": [1, 2], "Column 2": [5, 5] });
});

test("a table that cannot be read is refused with its cause", async () => {
  const refusals = [
    ["", /no data/],
    ["x,y\n", /no data below/],
    ["id,x\n1,2.5\n2,3,7\n3,4.5", /Row 3 has 3 cells under 2 headings/],
    ['x,y\n1,"a\n2,b\n', /Row 2 has a quotation mark/],
    ["a b c\n1 2 3\n4 6\n7 8 9\n", /Row 3 has 2 of 3 cells/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), /not a table|cannot be read/],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /\.xls/],
    [workbook({ S: [["x"], [1]] }).subarray(0, 300), /damaged/],
    [7, /text, bytes/],
  ];
  for (const [source, message] of refusals) await assert.rejects(readTable(source), { field: "source", message });
  await assert.rejects(readTable(clean, { decimals: "," }), { field: "decimals" });
  await assert.rejects(readTable(workbook({ S: [[1]] }), { sheet: "T" }), { field: "sheet", message: /“S”/ });
});

test("a table beyond a limit is refused", async () => {
  await assert.rejects(readTable(new Uint8Array(201e6)), /limit is 200/);
  await assert.rejects(readTable("1\n".repeat(5_000_100)), /limit is 5,000,000/);
  const farCell = '<row r="1048576"><c r="BAA1048576"><v>1</v></c></row>';
  await assert.rejects(readTable(workbook({ S: farCell })), /cells\. The limit/);
  const packed = Buffer.from(zipSync({ "xl/a.xml": new Uint8Array(10) }, { level: 0 }));
  // The unpacked size that the zip file's directory declares.
  packed.writeUInt32LE(500e6, packed.indexOf("PK\x01\x02", 0, "latin1") + 24);
  await assert.rejects(readTable(packed), /500 MB unpacked/);
});

test("an accent far into a file, and quoted cells across its chunks, are read right", async () => {
  const rows = 60_000;
  const text = `label,x\n${'"a,\nb",1.5\n'.repeat(rows)}Müller café,2\n`;
  for (const encoding of ["utf8", "latin1"]) {
    const { label } = await columnsOf(Buffer.from(text, encoding));
    assert.deepEqual([label.length, new Set(label)], [rows + 1, new Set(["a, b", "Müller café"])]);
  }
});

test("random numbers come back exactly, under each separator and decimal mark", async () => {
  const random = seeded(3).uniform;
  const number = () => Number(((random() - 0.5) * 10 ** Math.floor(random() * 12)).toFixed(Math.floor(random() * 9)));
  for (const [separator, mark] of [",.", ";,", "\t,", "\t.", " ,", " .", "|."]) {
    const [x, y] = [0, 1].map(() => Array.from({ length: 500 }, () => number() + 0));
    const lines = x.map((value, row) => [value, y[row]].map((one) => String(one).replace(".", mark)).join(separator));
    assert.deepEqual(await columnsOf(`x${separator}y\n${lines.join("\n")}`), { x, y });
  }
});

test("random text gives a table or a refusal that names a field", async () => {
  const random = seeded(4).uniform;
  const pieces = [...'0123456789,,;;\t\t\n\n\n\r ."%-|', "NA", "é", "x", "Total", "sep=", "1,234", "---", "#", "e9"];
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: random() * 40 }, () => pieces[Math.floor(random() * pieces.length)]).join("");
    await readTable(text).then(
      ({ columns, rowNumbers }) => {
        const isCell = (cell) => cell === null || typeof cell === "string" || Number.isFinite(cell);
        assert.ok(columns.length > 0, JSON.stringify(text));
        for (const { values } of columns) assert.ok(values.length === rowNumbers.length && values.every(isCell), text);
      },
      (error) => assert.ok(error.field, `${JSON.stringify(text)}: ${error.stack}`),
    );
  }
});
