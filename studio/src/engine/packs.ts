/** The Python packages and the programs, each in a ZIP that builder/packs.py made. */
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { LARGE_FONT, LARGE_FONT_CACHE } from "./largeFont";

const FOLDER = "../../build/prepared/packs";
const SOLID = "solid.zip";
const addresses = import.meta.glob<string>("../../build/prepared/packs/*.zip", {
  eager: true,
  query: "?url",
  import: "default",
});

/** Every build needs these, so they are fetched side by side while Python starts. */
const ALWAYS_NEEDED = ["bridge", "fontpkg_fira_sans", "mazepress", "numpy", "svgwrite", "uharfbuzz", "yaml"];

const NOT_ON_THE_DEVICE = "This needs a font or a library that is not on this device yet. Go online, and try again.";
const SITE_HAS_CHANGED =
  "The studio has a new version. Press “Save project”, close all the studio’s tabs, and open it again.";

const fetched = new Map<string, ArrayBuffer>();
const unpacked = new Set<string>();

function addressOf(name: string): string | undefined {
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

/** Python reads its standard library from a ZIP. */
export async function standardLibrary(): Promise<Blob> {
  return new Blob([zipIn(await fetchPack("stdlib"))]);
}

/** A pack of many files holds them in one inner ZIP, which compresses better. */
function zipIn(pack: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pack);
  return unzipSync(whole, { filter: ({ name }) => name === SOLID })[SOLID] ?? whole;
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
  const pack = fetched.get(name) ?? fetchNow(address);
  const files = unzipSync(zipIn(pack));
  if (name === LARGE_FONT) keepOffline(address, pack);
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
  // A pack's name changes with its contents, so the host has lost this one only by taking a new version.
  if (request.status === 404) throw new Error(SITE_HAS_CHANGED);
  if (request.status !== 200) throw new Error(NOT_ON_THE_DEVICE);
  return request.response;
}

/** The service worker cannot do this: on a first visit, the font may be fetched before there is one. */
async function keepOffline(address: string, pack: ArrayBuffer): Promise<void> {
  if (!isSecureContext) return;
  const cache = await caches.open(LARGE_FONT_CACHE);
  if (await cache.match(address)) return;
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(address, new Response(pack));
}
