// Runs one class of bridge.py under Pyodide, off the page's thread.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function start() {
  // Pyodide does not report a failure to get these. Fetched here first, they are in the cache.
  const large = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"];
  await Promise.all(large.map(async (name) => (await download(name)).blob()));
  const pyodide = await loadPyodide();
  for (const wheel of await (await download("wheels.json")).json()) {
    pyodide.unpackArchive(await (await download(wheel)).arrayBuffer(), "wheel");
  }
  pyodide.runPython(await (await download("bridge.py")).text());
  return { call: pyodide.globals.get("call"), service: pyodide.globals.get(self.name)() };
}

const ready = start().catch(console.error);

onmessage = async ({ data: { id, method, args } }) => {
  const python = await ready;
  if (!python) return postMessage({ kind: "download" });
  try {
    postMessage({ id, ...JSON.parse(python.call(python.service, method, JSON.stringify(args))) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
