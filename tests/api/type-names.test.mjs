import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/shell.mjs";

// The linker would silently give both types one destructor, and the generated TypeScript one interface.
test("no two types of the core share a name", () => {
  const definition = /^(?:(?:struct|class|enum class) (\w+)(?: :[^;{]*)?\s*\{|BOOST_DEFINE_ENUM_CLASS\((\w+))/gm;
  const names = filesIn("core", /\.[ch]pp$/).flatMap((file) => {
    const visible = readFileSync(file, "utf8").replace(/^namespace \{$.*?^\} {2}\/\/ namespace$/gms, "");
    return Array.from(visible.matchAll(definition), ([, type, choice]) => type ?? choice);
  });
  assert.ok(names.includes("TwoSampleTInput"));
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) < index),
    [],
  );
});
