/** The Python packages and the programs, each in a ZIP that builder/packs.py made. */
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

const FOLDER = "../../build/prepared/packs";
const addresses = import.meta.glob<string>("../../build/prepared/packs/*.zip", {
  eager: true,
  query: "?url",
  import: "default",
});

/** Every build needs these, so they are fetched side by side while Python starts. */
const ALWAYS_NEEDED = ["bridge", "fontpkg_fira_sans", "mazepress", "numpy", "svgwrite", "uharfbuzz", "yaml"];

const fetched = new Map<string, ArrayBuffer>();
const unpacked = new Set<string>();

export function addressOf(name: string): string | undefined {
  return addresses[`${FOLDER}/${name}.zip`];
}

export async function fetchFirstPacks(): Promise<void> {
  await Promise.all(ALWAYS_NEEDED.map(async (name) => fetched.set(name, await fetchPack(name))));
}

/** A program in WebAssembly, as a host would send it. */
export async function program(name: "pyodide" | "resvg"): Promise<Response> {
  const [code] = Object.values(unzipSync(new Uint8Array(await fetchPack(`${name}.wasm`))));
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}

async function fetchPack(name: string): Promise<ArrayBuffer> {
  const response = await fetch(addressOf(name) as string);
  if (!response.ok) throw new Error(`${response.url} is missing from the site`);
  return response.arrayBuffer();
}

/** Python cannot wait for a promise in the middle of an import, so this blocks the worker. */
export function unpack(pyodide: PyodideAPI, name: string): void {
  const address = addressOf(name);
  if (!address || unpacked.has(name)) return;
  const files = unzipSync(new Uint8Array(fetched.get(name) ?? fetchNow(address)));
  for (const [file, data] of Object.entries(files)) {
    const path = `/packs/${file}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  fetched.delete(name);
  unpacked.add(name);
}

function fetchNow(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // Its status says the same.
  }
  if (request.status !== 200) {
    throw new Error("This needs a font or a library that is not on this device yet. Go online, and try again.");
  }
  return request.response;
}
