/**
 * Keep Python's memory with the games imported, since restoring that is the quicker way to start.
 * Pyodide calls this experimental, so whatever fails, Python starts in the usual way. Compiled
 * packages cannot be restored, so they and the service are imported afterwards.
 */
import { cachesOf } from "./cache.js";
import { startPython } from "./python.js";

const KEY = "python.snapshot";
/** Storing waits this long, so that it does not hold up the first move. */
const DELAY = 3000;

const cache = async () => caches.open(cachesOf(new URL("..", location.href).href).current);

export const startWithGames = () => restore().catch(startAfresh);

async function restore() {
  const kept = await (await cache()).match(KEY);
  if (!kept) throw new Error("No snapshot has been kept");
  const python = await startPython({ _loadSnapshot: await kept.arrayBuffer() });
  // Without a new seed, the same numbers would come at every visit.
  python.runPython("import random; random.seed()");
  performance.mark("restored");
  return python;
}

async function startAfresh() {
  const python = await startPython({ _makeSnapshot: true });
  python.runPython("import asyncio, inspect, pickle, sqlite3, cubebag.coach.reviews");
  const keep = async () => {
    const memory = new Blob([/** @type {BlobPart} */ (python.makeMemorySnapshot())]);
    await new Promise((resolve) => setTimeout(resolve, DELAY));
    await (await cache()).put(KEY, new Response(memory));
  };
  keep().catch(() => {});
  return python;
}
