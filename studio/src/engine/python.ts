/** Starts Pyodide from the site's own files. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import runtime from "pyodide/pyodide.asm.mjs?url";
import { info } from "pyodide/pyodide-lock.json";
import { program, standardLibrary } from "./packs";

export async function startPython(): Promise<PyodideAPI> {
  const [code, library, { default: createPyodideModule }] = await Promise.all([
    program("pyodide"),
    standardLibrary(),
    import(/* @vite-ignore */ runtime),
  ]);
  // Pyodide has no option for its WebAssembly: it always fetches it, by this name.
  const plainFetch = fetch;
  self.fetch = async (address, options) =>
    String(address).endsWith("/pyodide.asm.wasm") ? code : plainFetch(address, options);

  const folder = new URL(".", location.href).href;
  const stdLibURL = URL.createObjectURL(library);
  return loadPyodide({
    createPyodideModule,
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  }).finally(() => URL.revokeObjectURL(stdLibURL));
}
