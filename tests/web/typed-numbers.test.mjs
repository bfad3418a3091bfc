import assert from "node:assert/strict";
import { test } from "node:test";
import { typedList, typedNumber } from "../../web/form/typed-numbers.ts";

test("a field reads numbers as people write them", () => {
  const readings = [
    ["0,05", 0.05],
    [".5", 0.5],
    ["−3", -3],
    ["7%", 0.07],
    ["5e-8", 5e-8],
    ["1.234", 1.234],
    ["0,123", 0.123],
    ["1,234.5", 1234.5],
    ["1.234,5", 1234.5],
    ["1 234,5", 1234.5],
    ["1'234", 1234],
    ["1,000,000", 1e6],
    ["12,34,567", 1234567],
  ];
  for (const [text, value] of readings) assert.equal(typedNumber("n", text), value, text);
  for (const text of ["NA", "-", "1..2", "0x10", "1,2,3", "e5", "<0.5"])
    assert.throws(() => typedNumber("n", text), { field: "n" });
});

test("a number with two readings is asked about, with a remedy for each", () => {
  assert.throws(
    () => typedNumber("n", "1,234"),
    ({ remedies }) => remedies.map(({ values }) => values.n).join() === "1.234,1234",
  );
  assert.throws(() => typedList("x", "1,234\n5,678"), /1.234 or 1234/);
});

test("a list takes any usual separator", () => {
  const readings = [
    ["1 2 3", [1, 2, 3]],
    ["1,2,3", [1, 2, 3]],
    ["1, 2, 3,", [1, 2, 3]],
    ["1.5,2.5", [1.5, 2.5]],
    ["1,5 2,5", [1.5, 2.5]],
    ["1,5; 2,5", [1.5, 2.5]],
    ["1,5\r\n2,25\r\n", [1.5, 2.25]],
    ["1\t\t3", [1, null, 3]],
    ["1\n\n3", [1, null, 3]],
    ["1,234\n2,5", [1.234, 2.5]],
    ["1,234\n2.5", [1234, 2.5]],
    ["1, 2,\n3, NA", [1, 2, 3, null]],
    ["5 % 6 %", [0.05, 0.06]],
    ["100 200 300", [100, 200, 300]],
    ["100,200,300", [100, 200, 300]],
    ["100 200\n300 400", [100, 200, 300, 400]],
  ];
  for (const [text, values] of readings) assert.deepEqual(typedList("x", text), values, text);
});

test("text in a list is named, never dropped", () => {
  assert.throws(() => typedList("x", "1 <0.5 3"), /Value 2, “<0.5”/);
  assert.throws(
    () => typedList("x", "weight\n1\n2"),
    ({ remedies }) => remedies[0].values.x === "1\n2",
  );
});
