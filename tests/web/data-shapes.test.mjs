import assert from "node:assert/strict";
import { test } from "node:test";
import { readTable } from "credence";
import { oneProportion, pairedProportions } from "../../web/data/binary.ts";
import { ordinal } from "../../web/data/outcomes.ts";
import { oneSample, pairs, twoGroups } from "../../web/data/samples.ts";
import { layOut } from "../../web/form/read-form.ts";

/** What a shape makes of a table, with lists as arrays and missing values as null. */
async function take(shape, text, typed = {}) {
  const table = await readTable(text);
  const { values } = layOut([{ title: "Data", fields: shape.fields }], {}, { source: "table", ...typed }, table);
  const { input, names, leftOut } = await shape.fromTable(values, table);
  const plain = JSON.parse(JSON.stringify(input, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)));
  return { ...plain, names, leftOut: Array.from(leftOut, (row) => table.rowNumbers[row]) };
}

const refusal = (taking) => taking.then(assert.fail, (error) => error);
const counts = { counts: [], input: (tally) => tally };

test("two groups come from columns of unequal length, or from a column of labels", async () => {
  const wide = await take(twoGroups(), "id,old,new\n1,5,7\n2,,8\n3,6,\n");
  assert.deepEqual(wide, { x: [5, null, 6], y: [7, 8], names: { x: "old", y: "new" }, leftOut: [3] });
  const long = "id,arm,score\n1,A,5\n2,B,7\n3,C,9\n4,A,NA\n5,,1\n6,C,8\n7,B,6\n";
  assert.deepEqual(await take(twoGroups(), long, { "group.x": "C" }), {
    ...{ x: [9, 8], y: [5, null], leftOut: [5, 6] },
    names: { x: "C", y: "A", outcome: "score" },
  });
  assert.deepEqual((await take(oneSample(), long, { "column.group": "arm", "group.x": "B" })).x, [7, 6]);
});

test("long pairs are matched by subject, and a repeated subject is named", async () => {
  const text = "subject,visit,hb\np1,pre,1\np2,pre,2\np3,pre,3\np2,post,20\np1,post,10\n";
  const { x, y, leftOut } = await take(pairs(), text);
  assert.deepEqual({ x, y, leftOut }, { x: [1, 2, 3], y: [10, 20, null], leftOut: [4] });
  const { field, reason } = await refusal(take(pairs(), `${text}p2,pre,4\n`));
  assert.deepEqual([field, reason], ["column.subject", "Subject “p2” has “pre” twice: rows 3 and 7."]);
});

test("pairs start on the occasion, not the arm, and a subject's number is never taken for a measurement", async () => {
  const { x, y } = await take(pairs(), "case treat occasion score\n1 1 0 5\n1 1 1 6\n2 0 0 7\n2 0 1 9\n");
  assert.deepEqual({ x, y }, { x: [5, 7], y: [6, 9] });
  assert.equal((await refusal(take(pairs(), "id,score\n1,5\n2,7\n"))).field, "column.y");
});

test("text in a number column is named by row and column", async () => {
  const { field, reason } = await refusal(take(twoGroups(), "Title\na,b\n1,2\n3,<0.5\n5,6\n"));
  assert.equal(field, "column.y");
  assert.match(reason, /Row 4 of “b”: “<0.5” is not a number/);
});

test("labels that differ only in case are merged only on request, and only those that were asked about", async () => {
  const text = "gene,x\nAA,1\nAa,2\naa,3\nAA,4\nbb,5\nbb,6\n";
  const [merge, apart] = (await refusal(take(twoGroups(), text))).remedies;
  assert.deepEqual((await take(twoGroups(), text, apart.values)).x, [1, 4]);
  assert.deepEqual((await take(twoGroups(), text, merge.values)).x, [1, 2, 3, 4]);
  assert.match((await refusal(take(twoGroups(), text.replace("bb", "Bb"), merge.values))).reason, /the same\?/);
});

test("words count as successes by the user's choice", async () => {
  const text = "fate\nalive\ndead\nNA\nalive\n";
  assert.equal((await refusal(take(oneProportion(counts), text))).field, "success");
  const { successes, trials, leftOut } = await take(oneProportion(counts), text, { success: "dead" });
  assert.deepEqual([successes, trials, leftOut], [1, 3, [4]]);
  const third = { success: "dead", "column.value": "fate" };
  assert.match((await refusal(take(oneProportion(counts), `${text}alve\n`, third))).reason, /“alve”/);
  const { both, onlyX, onlyY, neither } = await take(pairedProportions(counts), "a,b\nyes,no\nyes,no\nyes,yes\nno,\n");
  assert.deepEqual([both, onlyX, onlyY, neither], [1, 2, 0, 0]);
});

test("labels are scored in a familiar order, or in one that the user confirms", async () => {
  const shape = pairs({ outcome: ordinal });
  const familiar = await take(shape, "a,b\nsevere,mild\nmild,none\nsevere,none\n");
  assert.deepEqual(
    [familiar.x, familiar.names.levels],
    [
      [3, 2, 3],
      ["none", "mild", "severe"],
    ],
  );
  const text = "a,b\nwalks,sits\nsits,lies\nwalks,lies\n";
  const [agree] = (await refusal(take(shape, text))).remedies;
  const { x, y } = await take(shape, text, { ...agree.values, order: '["walks","sits","lies"]' });
  assert.deepEqual({ x, y }, { x: [1, 2, 1], y: [2, 3, 3] });
});

test("a long table of many slices is matched whole, though sorted by visit, and its clashes are found", async () => {
  const subjects = Array.from({ length: 25_000 }, (_, i) => i);
  const rows = (visit, offset) => subjects.map((i) => `p${i},${visit},${i + offset},${i % 97}`);
  const text = `subject,visit,hb,age\n${[...rows("pre", 0), ...rows("post", 0.5).slice(1).reverse()].join("\n")}\n`;
  const { x, y, leftOut } = await take(pairs(), text);
  assert.deepEqual({ x, y, leftOut }, { x: subjects, y: subjects.map((i) => (i ? i + 0.5 : null)), leftOut: [2] });
  assert.equal(
    (await refusal(take(pairs(), `${text}P24999,post,1,1\n`))).reason,
    "Are “p24999” and “P24999” the same?",
  );
});
