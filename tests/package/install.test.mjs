// The package as its users get it, installed outside the checkout. R's t.test(1:4, c(3, 5, 7, 9)) gives P = 0.0665.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { expectAnswer, startBrowser } from "../support/browser.mjs";

const scratch = mkdtempSync(join(tmpdir(), "credence-package-"));
const browser = await startBrowser();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const program = `import { load, readTable } from "credence";
const stats = await load();
const { columns } = await readTable("x,y\\n1,3\\n2,5\\n3,7\\n4,9");
const [x = [], y = []] = columns.map(({ values }) => values.map(Number));
const { p } = await stats.twoSampleT({ x, y });
const { draws } = await stats.bayesTwoSample({ x, y, seed: 1, draws: 1000 });
const said = \`P = \${p.toPrecision(3)}, sampled: \${Object.values(draws).every((list) => list.length >= 4000)}\`;
`;
const said = "P = 0.0665, sampled: true";

const sources = {
  "npm pack's tarball"() {
    run(root, "npm", "pack", "--pack-destination", scratch);
    return join(
      scratch,
      readdirSync(scratch).find((file) => file.endsWith(".tgz")),
    );
  },
  "a git URL": () => `git+${pathToFileURL(root)}#${run(root, "git", "rev-parse", "HEAD").trim()}`,
};

for (const [index, [name, source]] of Object.entries(sources).entries()) {
  test(`installed from ${name}`, async (t) => {
    const app = join(scratch, `app-${index}`);
    mkdirSync(app);
    const write = (file, text) => writeFileSync(join(app, file), text);
    write("package.json", '{ "type": "module", "private": true }');
    run(app, "npm", "install", source(), "vite@6", "typescript@5");

    await t.test("it runs in Node", () => {
      write("main.js", `${program}console.log(said);`);
      assert.equal(run(app, process.execPath, "main.js").trim(), said);
    });

    await t.test("it type-checks, and a wrong option does not", () => {
      write("check.ts", `${program}// @ts-expect-error\nawait stats.twoSampleT({ x, y, levl: 0.9 });\n`);
      for (const module of ["nodenext", "preserve"])
        run(app, "npx", "tsc", "--strict", "--noEmit", "--target", "es2022", "--module", module, "check.ts");
    });

    await t.test("it bundles in a Vite app", async () => {
      write("page.js", `${program}document.body.textContent = said;`);
      write("index.html", '<link rel="icon" href="data:,"><body><script type="module" src="page.js"></script>');
      run(app, "npx", "vite", "build", "--target", "es2022");
      const server = await serve(join(app, "dist"));
      await browser.visit(server.url, (page) => page.getByText(said).waitFor()).finally(server.close);
    });

    await t.test("npx credence serves the site on loopback", async () => {
      const server = spawn("npx", ["credence"], { cwd: app, env: { ...process.env, PORT: "0" }, detached: true });
      try {
        const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
        await browser.visit(`${url}#/two-sample-t`, (page) => expectAnswer(page, "P = 0.0566"));
      } finally {
        process.kill(-server.pid);
      }
    });
  });
}
