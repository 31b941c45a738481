/** What `make site` knows, and writes into the scripts. */
declare const BUILD: {
  /** The folder that holds this version's files. */
  folder: string;
  /** In bytes, of the files that Python needs before it can start. */
  sizes: Record<string, number>;
  /** For the service worker: every file, and its hash. */
  files: Record<string, string>;
};

/** Why a worker gave up. */
type Cause = "network" | "host" | "no_webassembly" | "fault";
