// Runs Python under Pyodide in Node: node widget_in_pyodide.mjs PYODIDE PROGRAM FOLDER...
// The folders hold the packages that the program imports.
import { pathToFileURL } from "node:url";

const [pyodideFolder, program, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
for (const [index, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/packages${index}`, folder);
  pyodide.runPython(`sys.path.append("/packages${index}")`);
}
try {
  pyodide.runPython(program);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
