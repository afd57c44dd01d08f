/** Runs mazepress under Pyodide, one job at a time. */
import { decompress as unbrotli } from "brotli/decompress";
import { expose } from "comlink";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import { Interrupter, isRevoked } from "./cancelling";
import { fetchFirstPacks, unpack } from "./packs";
import type { News, Outcome } from "./protocol";
import { startPython } from "./python";
import { drawSvg, preparePictures, raster } from "./rasters";

const interrupter = new Interrupter();
let session: PyProxy;

const worker = {
  async start(report: (news: News) => void): Promise<void> {
    const [pyodide] = await Promise.all([startPython(), fetchFirstPacks()]);
    /** bridge/browser.py describes this. */
    const browser = {
      unpack: (name: string) => unpack(pyodide, name),
      report: (news: string) => void report(JSON.parse(news)),
      raster,
      svg: (markup: string, side: number, font: string) => drawSvg(markup, side, pyodide.FS.readFile(font)),
      unbrotli: (packed: PyBuffer) => unbrotli(packed.toJs()),
    };
    browser.unpack("bridge");
    pyodide.runPython("import sys; sys.path.append('/packs')");
    session = pyodide.pyimport("bridge.start").start(browser);
    pyodide.setInterruptBuffer(interrupter as unknown as Uint8Array);
  },

  async setFiles(files: Record<string, Blob>): Promise<void> {
    session.forget_files();
    for (const [name, file] of Object.entries(files)) session.add_file(name, await file.arrayBuffer());
    await preparePictures(files);
  },

  run(method: string, args: unknown[], ticket: string | null): Outcome<unknown> {
    if (ticket && isRevoked(ticket)) return { cancelled: true };
    interrupter.ticket = ticket;
    try {
      const result: string | PyBuffer = session.run(method, JSON.stringify(args));
      interrupter.ticket = null;
      if (typeof result === "string") return JSON.parse(result);
      const value = result.toJs();
      result.destroy();
      return { value };
    } catch (error) {
      if (ticket && isRevoked(ticket)) return { cancelled: true };
      console.error(error);
      return { failure: explained(error) };
    } finally {
      interrupter.ticket = null;
    }
  },
};

/** The last line of a traceback says what happened. */
function explained(error: unknown): string {
  const last = String(error).trim().split("\n").at(-1) as string;
  if (/MemoryError|out of memory/i.test(last))
    return "The browser ran out of memory. Use smaller pictures or fewer mazes.";
  return last.match(/JsException: Error: (.*)/)?.[1] ?? `mazepress failed, through no mistake of yours (${last}).`;
}

export type PythonWorker = typeof worker;
expose(worker);
