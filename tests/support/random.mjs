import { randomLcg, randomNormal } from "d3-random";

/** Seeded generators for test data. */
export function seeded(seed) {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  return { uniform, normal, normals: (n, mean = 0, sd = 1) => Array.from({ length: n }, () => mean + sd * normal()) };
}
