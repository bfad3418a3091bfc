import assert from "node:assert/strict";
import { test } from "node:test";
import { defaults, load } from "credence";

const stats = await load({ workers: 0 });

const designs = {
  simulateCoverage: { n: 12, distribution: "contaminated" },
  simulatePaired: { n: 6, delta: 0.2, deltaSd: 0.4 },
  simulateTransition: { n: 20 },
  simulateCrossover: { n: 20, treatmentEffects: [1, 0] },
  simulateNormalityPretest: { n: 8, distribution: "logNormal" },
  simulateCarryoverPretest: { n: 12 },
  simulateLooks: { looks: 5, trueSd: 1 },
};

test("a seed gives the same result on any number of workers, streamed or not", async () => {
  const pool = await load({ workers: 3 });
  for (const [call, design] of Object.entries(designs)) {
    const input = { ...design, studies: call === "simulateCrossover" ? 2000 : 40_000 };
    const alone = await stats[call](input);
    assert.deepEqual(await pool[call](input, { onPartial() {} }), alone, call);
    assert.notDeepEqual({ ...(await pool[call]({ ...input, seed: 2 })), seed: 1 }, alone, call);
  }
});

test("an early result is that of the first studies, and none follows a cancellation", async () => {
  for (const workers of [0, 2]) {
    const controller = new AbortController();
    const early = [];
    const onPartial = (result) => early.push(result) === 2 && controller.abort();
    const input = { looks: 20, studies: 100_000_000 };
    const running = (await load({ workers })).simulateLooks(input, { signal: controller.signal, onPartial });
    await assert.rejects(running, { name: "AbortError" });
    assert.ok(early[0].studies < early[1].studies);
    assert.deepEqual(await stats.simulateLooks({ ...input, studies: early[1].studies }), early[1]);
    assert.equal(early.length, 2);
  }
});

test("memory does not grow with the number of studies", async () => {
  const fresh = await load({ workers: 0 });
  await fresh.simulatePaired({ n: 3, studies: 150_000 });
  const before = fresh.memoryBytes();
  const { spearmanStudies } = await fresh.simulatePaired({ n: 3, studies: 750_000 });
  assert.equal(spearmanStudies, 100_000);
  assert.ok(fresh.memoryBytes() <= 1.25 * before, `${before} bytes grew to ${fresh.memoryBytes()}`);
});

function holdsNaN(value) {
  return typeof value === "object" ? Object.values(value).some(holdsNaN) : Number.isNaN(value);
}

test("an extreme value of any option gives a result or is refused at that option", async () => {
  const extremes = [-1e300, -1, 0, 1e-300, 1e-100, 0.001, 0.999, 1 - 1e-16, 1, 2, 5, 10, 20, 1e12, 1e300, Infinity];
  const calls = { ...designs, binomialCoverage: { trials: 5 } };
  for (const [call, design] of Object.entries(calls)) {
    const base = { ...defaults[call], ...design, ...(call in designs && { studies: 600 }) };
    for (const [key, usual] of Object.entries(base).filter(([, value]) => typeof value !== "string")) {
      for (const extreme of extremes) {
        const value = typeof usual === "number" ? extreme : Object.values(usual).fill(extreme);
        const label = `${call} with ${key} = ${value}`;
        await stats[call]({ ...base, [key]: value }).then(
          (result) => assert.ok(!holdsNaN(result), label),
          (error) => assert.equal(error.field?.split("[")[0], key, `${label}: ${error.message}`),
        );
      }
    }
  }
});

test("work that would take days is refused at once", async () => {
  await assert.rejects(stats.simulateCoverage({ n: 10_000_000, studies: 100_000_000 }), { field: "studies" });
  await assert.rejects(stats.simulatePaired({ n: 10, studies: 10, nullStudies: 11 }), { field: "nullStudies" });
});
