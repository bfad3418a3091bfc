import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "credence";
import { seeded } from "../support/random.mjs";

const { normals } = seeded(1);
const small = { x: normals(12, 1), y: normals(10), draws: 1000 };
const long = { x: normals(100_000), y: normals(100_000), draws: 100_000 };

test("a seed gives the same result on any number of workers", async () => {
  const [alone, ...others] = await Promise.all(
    [0, 1, 3].map(async (workers) => (await load({ workers })).bayesTwoSample(small)),
  );
  for (const other of others) assert.deepEqual(other, alone);
  const reseeded = await (await load({ workers: 0 })).bayesTwoSample({ ...small, seed: 2 });
  assert.notEqual(reseeded.delta.median, alone.delta.median);
});

test("progress counts each task", async () => {
  const seen = [];
  await (await load({ workers: 2 })).bayesTwoSample(small, {
    onProgress: ({ done, total }) => seen.push(`${done}/${total}`),
  });
  assert.deepEqual(seen, ["1/4", "2/4", "3/4", "4/4"]);
});

test("a long task can be cancelled, and the pool works afterwards", async () => {
  const stats = await load({ workers: 1 });
  await assert.rejects(stats.bayesTwoSample(long, { signal: AbortSignal.timeout(500) }), { name: "TimeoutError" });
  assert.equal((await stats.bayesTwoSample(small)).draws.delta.length, 4000);
});

test("without workers a job stops between tasks", async () => {
  const controller = new AbortController();
  let tasks = 0;
  const onProgress = () => {
    tasks++;
    controller.abort();
  };
  const stats = await load({ workers: 0 });
  await assert.rejects(stats.bayesTwoSample(small, { signal: controller.signal, onProgress }), { name: "AbortError" });
  assert.equal(tasks, 1);
});

test("an error on a worker keeps its field", async () => {
  await assert.rejects((await load({ workers: 1 })).bayesTwoSample({ ...small, y: [1] }), { field: "y" });
});

test("a search that outlasts its deadline moves to a worker, where it can be cancelled, and gives the same", async () => {
  const plan = { p1: 0.52, p2: 0.5, power: 0.9, sensitivity: true };
  const [alone, stats] = await Promise.all([0, 1].map((workers) => load({ workers })));
  const controller = new AbortController();
  const cancelled = stats.powerTwoProportions(plan, controller);
  controller.abort();
  await assert.rejects(cancelled, { name: "AbortError" });
  assert.deepEqual(await stats.powerTwoProportions(plan), await alone.powerTwoProportions(plan));
});

test("long lists reach a worker whole, and stay the caller's", async () => {
  const x = Float64Array.from({ length: 600_001 }, (_, i) => i).subarray(1);
  const { n, mean } = await (await load({ workers: 1 })).describe({ x });
  assert.deepEqual([n, mean, x.length], [600_000, 300_000.5, 600_000]);
});
