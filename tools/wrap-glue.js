// wasm-bindgen's glue holds one instance for good. Its own reset makes the next with
// `new WebAssembly.Instance`, which Chromium before 115 refuses on the main thread. So the glue is
// patched instead, and since that rests on its private parts, each assumption is checked.

const EXPORTED_DECLARATION = /^export ((?:async function|function|class|const) ([\w$]+))/gm;
const EXPORTED_LOADERS = /^export \{ initSync, __wbg_init as default \};$/m;
const FINALIZER_TEST = /typeof FinalizationRegistry(?= === 'undefined'\)\s+\?)/g;
const PRIVATE_FUNCTIONS = ["__wbg_get_imports()", "__wbg_finalize_init(instance, module)"];

/**
 * @param {boolean} holds
 * @param {string} assumption
 */
function expectThat(holds, assumption) {
  if (holds) return;
  throw new Error(`wasm-bindgen's glue has changed. tools/wrap-glue.js expects that ${assumption}.`);
}

/**
 * Gives the source of a function `bind`, so that each instance has glue of its own and one that has
 * trapped can simply be dropped. Every handle is freed by hand, so finalizers are hidden from the glue.
 * @param {string} glue
 */
export function wrapGlue(glue) {
  const names = [...glue.matchAll(EXPORTED_DECLARATION)].map((match) => match[2]);
  expectThat(names.length > 0, "it exports declarations");
  expectThat(EXPORTED_LOADERS.test(glue), "it exports its two loaders in a list");
  for (const signature of PRIVATE_FUNCTIONS) {
    expectThat(glue.includes(`\nfunction ${signature} {`), `it declares ${signature}`);
  }
  expectThat(
    glue.match(FINALIZER_TEST)?.length === glue.match(/new FinalizationRegistry\b/g)?.length,
    "it tests for FinalizationRegistry before each use",
  );
  const body = glue
    .replace(EXPORTED_LOADERS, "")
    .replace(EXPORTED_DECLARATION, "$1")
    .replace(FINALIZER_TEST, '"undefined"');
  expectThat(!/^\s*(import|export)\b/m.test(body), "it has no other imports or exports");
  return `function bind(module) {
${body}
const attach = (instance) => ({ memory: __wbg_finalize_init(instance, module).memory, ${names.join(", ")} });
return { imports: __wbg_get_imports(), attach };
}`;
}
