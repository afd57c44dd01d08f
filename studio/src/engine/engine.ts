/** The page's handle on the worker. Jobs run in the order asked. */
import { proxy, wrap } from "comlink";
import { ticketFor } from "./cancelling";
import type { Methods, News, Outcome } from "./protocol";
import type { PythonWorker } from "./worker";

interface JobOptions {
  signal?: AbortSignal;
  onNews?: (news: News) => void;
  /** The project's files, for a job that reads them. */
  files?: Record<string, Blob>;
}

const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const worker = wrap<PythonWorker>(thread);
let listener: JobOptions["onNews"];
let filesInWorker: JobOptions["files"];

const ready = new Promise<void>((resolve, reject) => {
  thread.onerror = () => reject(new Error("its worker did not load"));
  const report = proxy((news: News) => listener?.(news));
  worker.start(report).then(resolve, reject);
});
let lastJob: Promise<unknown> = Promise.resolve();

export function engineIsReady(): Promise<void> {
  return ready;
}

export function run<Name extends keyof Methods>(
  method: Name,
  args: Parameters<Methods[Name]>,
  options: JobOptions = {},
): Promise<Outcome<ReturnType<Methods[Name]>>> {
  const job = lastJob.then(() => runNow(method, args, options));
  lastJob = job;
  return job as Promise<Outcome<ReturnType<Methods[Name]>>>;
}

async function runNow(method: string, args: unknown[], { signal, onNews, files }: JobOptions) {
  const ticket = signal ? ticketFor(signal) : null;
  try {
    await ready;
    if (files && files !== filesInWorker) {
      filesInWorker = undefined;
      await worker.setFiles(files);
      filesInWorker = files;
    }
    listener = onNews;
    return await worker.run(method, args, ticket);
  } catch (error) {
    return { failure: `The studio could not start its work (${error}).` };
  } finally {
    listener = undefined;
    if (ticket) URL.revokeObjectURL(ticket);
  }
}
