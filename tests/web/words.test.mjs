import assert from "node:assert/strict";
import { test } from "node:test";
import { csvOfColumns } from "../../web/words/csv.ts";
import { pEquals, plain, probability, range } from "../../web/words/format.ts";
import { abridged, rComment, rValue } from "../../web/words/r-code.ts";
import { csvOfTable, htmlOfTable, latexOfTable, markdownOfTable } from "../../web/words/table-formats.ts";

test("P-values have three significant digits and are never 0", () => {
  const shown = [0.056612, 0.05, 1, 0.00012345, 3.214e-8, 0].map(pEquals);
  assert.deepEqual(shown, ["P = 0.0566", "P = 0.0500", "P = 1.00", "P = 0.000123", "P = 3.21 × 10⁻⁸", "P < 10⁻³⁰⁰"]);
});

test("probabilities are never rounded to certainty", () => {
  assert.deepEqual(
    [0, 0.5, 0.99961, 1].map((p) => probability(p)),
    ["< 0.0001", "0.500", "0.99961", "> 0.9999"],
  );
});

test("limits keep the digits that tell them apart", () => {
  assert.equal(range({ lower: -9.521, upper: 20.361 }), "−9.5 to 20.4");
  assert.equal(range({ lower: 1e9 + 0.011, upper: 1e9 + 0.25 }), "1000000000.011 to 1000000000.250");
  assert.equal(range({ lower: 1.2e-9, upper: 3.456e-9 }), "1.20 × 10⁻⁹ to 3.46 × 10⁻⁹");
  assert.deepEqual([100, 0.1 + 0.2, 5e-8].map(plain), ["100", "0.3", "5 × 10⁻⁸"]);
});

test("users' text stays text in R and in CSV", () => {
  assert.equal(rValue('a"); q(\\\né'), String.raw`"a\"); q(\\\U{a}\U{e9}"`);
  assert.equal(rComment("a\nq()"), "# a q()");
  assert.equal(csvOfColumns({ "=1+1": [-1, 'a,"b"'] }), '\ufeff\'=1+1\r\n-1\r\n"a,""b"""\r\n');
});

test("exported tables keep labels as text, and give numbers as other programs read them", () => {
  const table = {
    title: "50% & more",
    columns: ["", "P"],
    rows: [
      ["=a|_b\\<i>", "−1.5 × 10⁻⁷"],
      ["[x]", "1,200"],
    ],
  };
  assert.equal(csvOfTable(table), "\ufeff,P\r\n'=a|_b\\<i>,-1.5e-7\r\n[x],1200\r\n");
  assert.match(markdownOfTable(table), /^\| =a\\\|\\_b\\\\\\<i\\> \|/m);
  assert.match(htmlOfTable(table), /&#60;i&#62;/);
  const latex = latexOfTable(table);
  assert.ok(latex.includes(String.raw`\caption{50\% \& more}`));
  assert.ok(latex.includes(String.raw`=a$|$\_b$\backslash$$<$i$>$ & $-$1.5 $\times$ 10$^{-7}$ \\`));
  assert.ok(latex.includes("{[}x{]} & 1,200"));
});

test("R code is cut short only where it is shown", () => {
  const write = () => rValue({ labels: ["a", "b"], codes: new Float64Array(2000).fill(2) });
  assert.match(abridged(write), /^c\("a", "b"\)\[c\((2,\s+){20}<1,980 more when copied>\)\]$/);
  assert.equal(write().match(/2/g).length, 2000);
});
