/** `make site` writes these facts into the scripts. */
declare const BUILD: {
  /** This folder holds this version's files. */
  folder: string;
  /** These are the sizes, in bytes, of the files that Python needs before it can start. */
  sizes: Record<string, number>;
  /** The service worker gets every file, with its hash. */
  files: Record<string, string>;
};

/** A cause says why a worker gave up. */
type Cause = "network" | "host" | "no_webassembly" | "fault";
