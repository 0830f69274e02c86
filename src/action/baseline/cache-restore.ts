// `restoreCache` answers an outage just as it answers a miss, and only what it logs tells them apart. So it runs in a
// worker thread, whose log can be read.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { parentPort, Worker, workerData } from "node:worker_threads";

const FAILURE_IN_LOG = /^(?:::(?:warning|error)::Failed to restore|Cache restore skipped): (.+)/m;

interface Lookup {
  file: string;
  prefixes: string[];
}

/** Restores the newest entry under the first prefix that has one, and gives its key. Throws on an outage. */
export async function restoreFromCache(lookup: Lookup): Promise<string | undefined> {
  // The Action's own launcher, whose `main` calls `answerLookup` in a worker.
  const worker = new Worker(process.argv[1] ?? "", { workerData: lookup, stdout: true });
  const [[key], log] = await Promise.all([once(worker, "message"), text(worker.stdout)]);
  process.stdout.write(log);
  const failure = FAILURE_IN_LOG.exec(log)?.[1];
  if (failure) throw new Error(`the cache could not be read (${failure})`);
  return key;
}

export async function answerLookup(): Promise<void> {
  const { file, prefixes }: Lookup = workerData;
  const { restoreCache } = await import("@actions/cache");
  // The client documents prefix matching for restore keys only.
  parentPort?.postMessage(await restoreCache([file], prefixes[0] ?? "", prefixes));
}
