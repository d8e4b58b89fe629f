// Checks that the kernel fits the runtime, then warms the app up once so that its cache folder fills.
// It prints the answer of each route under /facts, which the page fetches as a plain file.

const [pyodide, environment, later, root, kernel, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(`${pyodide}/pyodide.mjs`);
const stdLibURL = `${root}/python_stdlib.zip`;
const python = await loadPyodide({ env: JSON.parse(environment), stdLibURL });
for (const folder of folders) python.mountNodeFS(folder, root + folder);

// Our Emscripten is not Pyodide's own. A function that the runtime lacks would fail only when called.
const module = await WebAssembly.compile(python.FS.readFile(kernel));
const ownNames = WebAssembly.Module.exports(module).map(({ name }) => name);
const supplied = new Set([...ownNames, "__memory_base", "__table_base"]); // those two by the loader
const lacking = WebAssembly.Module.imports(module)
  .map(({ name }) => name)
  .filter((name) => !supplied.has(name) && !python._module.isSymbolDefined(name));
if (lacking.length) {
  console.error(`The kernel needs symbols that this Pyodide lacks: ${lacking.join(", ")}`);
  process.exit(1);
}

try {
  python.runPython(`
import importlib, json, pkgutil, sys

import wordplan
from wordplan.front.web.routes import all_routes
from wordplan.front.web.worker import Worker

for module in pkgutil.walk_packages(wordplan.__path__, "wordplan."):
    try:
        importlib.import_module(module.name)
    except ModuleNotFoundError as error:  # such as OR-Tools, which the app does without
        if error.name.partition(".")[0] in sys.stdlib_module_names:
            raise

worker = Worker(${later})
while worker.warm():
    pass

paths = [route.path for route in all_routes() if route.path.startswith("/facts/")]
print(json.dumps({x: worker.answer("GET", x, b"", 0, bool, print).content.decode() for x in paths}))
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
