import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build as esbuild } from "esbuild";
import { createServer, build as viteBuild } from "vite";
import { serve } from "../../tools/serve.js";
import { outcomeOf, useBrowser } from "../browser/harness.js";
import { createProject, link, recipe, WORKED_EXAMPLE, writeFiles } from "./project.js";

const { visit } = useBrowser();

async function assertSolvesInPageAndWorker(page) {
  for (const id of ["#page", "#worker"]) {
    assert.equal(await page.locator(`${id}:not(:empty)`).textContent(), WORKED_EXAMPLE);
  }
}

test("an esbuild bundle solves in a page and in a worker, and shows the element", async (t) => {
  const folder = createProject("esbuild");
  await esbuild({
    absWorkingDir: folder,
    entryPoints: ["main.js", "worker.js"],
    bundle: true,
    minify: true,
    outdir: "out",
  });
  const server = await serve(folder);
  t.after(server.close);
  const page = await visit(server.url);
  await assertSolvesInPageAndWorker(page);
  assert.equal(await outcomeOf(page), "lose");
  assert.deepEqual(page.problems, []);
});

function viteProject() {
  const root = createProject("vite");
  for (const name of ["vue", "@vitejs/plugin-vue"])
    link(`node_modules/${name}`, join(root, "node_modules", name));
  writeFiles(root, { "vite.config.js": recipe("Vue")[0] });
  return { root, logLevel: "error" };
}

async function assertVueAppWorks(url) {
  const page = await visit(url);
  await assertSolvesInPageAndWorker(page);
  await page.locator("#outcome", { hasText: "win" }).waitFor();
  await page.getByRole("button", { name: "Balance" }).click();
  await page.locator("#outcome", { hasText: "lose" }).waitFor();
  assert.equal(await outcomeOf(page), "lose");
  assert.deepEqual(page.problems, []);
}

test("Vite's dev server runs the element in a Vue template", async (t) => {
  const server = await createServer({ ...viteProject(), server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await assertVueAppWorks(server.resolvedUrls.local[0]);
});

test("Vite's build runs the element in a Vue template", async (t) => {
  const config = viteProject();
  await viteBuild(config);
  const server = await serve(join(config.root, "dist"));
  t.after(server.close);
  await assertVueAppWorks(server.url);
});
