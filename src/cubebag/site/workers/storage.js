/**
 * Keep the database's bytes in IndexedDB, in blocks, so that a move writes only the few that
 * changed. Each write has a new stamp, and is made only if the stamp is still the one that this tab
 * saw.
 */

const BLOCK = 16_384;
const STORE = "database";
const STAMP = "stamp";
const BLOCKS = IDBKeyRange.bound(0, Number.MAX_SAFE_INTEGER);

/** Sites may share an origin, as on GitHub Pages, so the path is in the name. */
export const NAME = `cubebag ${new URL("..", location.href).pathname}`;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {unknown} */
  #stamp;
  /** @type {Uint8Array[]} */
  #blocks = [];
  /** @type {Uint8Array | undefined} */
  #unread;
  refused = false;

  /** Open the storage, and read ahead while Python starts. */
  async open() {
    await this.#read().catch(() => {
      this.refused = this.#database === null;
    });
  }

  /** Give the database, unless it is the one that this tab last read or wrote. */
  async news() {
    if (this.refused) return undefined;
    await this.#read();
    const image = this.#unread;
    this.#unread = undefined;
    return image;
  }

  async #read() {
    const store = await this.#blocksFor("readonly");
    const stamp = await result(store.get(STAMP));
    // With no stamp, the storage has been cleared, and the next write puts back what this tab has.
    if (stamp === this.#stamp || stamp === undefined) return;
    const blocks = await result(store.getAll(BLOCKS));
    const image = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    for (const [place, block] of blocks.entries()) image.set(block, place * BLOCK);
    [this.#stamp, this.#blocks, this.#unread] = [stamp, blocks, image];
  }

  /**
   * @param {Uint8Array} image
   * @returns {Promise<"written" | "overtaken">} It rejects if there is no room.
   */
  async write(image) {
    if (this.refused) return "written";
    const store = await this.#blocksFor("readwrite");
    const found = await result(store.get(STAMP));
    if (found !== undefined && found !== this.#stamp) return "overtaken";
    const done = new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
    const blocks = [];
    try {
      for (let place = 0; place * BLOCK < image.length; place += 1) {
        const block = image.subarray(place * BLOCK, (place + 1) * BLOCK);
        const unchanged = found && same(block, this.#blocks[place]);
        blocks.push(unchanged ? this.#blocks[place] : block.slice());
        if (!unchanged) store.put(blocks[place], place);
      }
      store.delete(IDBKeyRange.bound(blocks.length, Number.MAX_SAFE_INTEGER));
      store.put(stamp, STAMP);
    } catch {
      store.transaction.abort(); // Without this, the blocks written so far would be kept.
    }
    await done;
    [this.#stamp, this.#blocks] = [stamp, blocks];
    return "written";
  }

  /** @param {IDBTransactionMode} mode */
  async #blocksFor(mode) {
    // Unless it is strict, a write is called complete before it is on the disk.
    const begin = (/** @type {IDBDatabase} */ database) =>
      database.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      // Browsers close the connection of a page that has slept, or whose storage is cleared.
    }
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await result(request);
    database.onversionchange = () => database.close();
    this.#database = database;
    return begin(database);
  }
}

/** @type {(one: Uint8Array, other?: Uint8Array) => boolean} */
function same(one, other) {
  if (one.length !== other?.length) return false;
  const [a, b] = [one, other].map((of) => new Int32Array(of.buffer, of.byteOffset, of.length / 4));
  for (let place = 0; place < a.length; place += 1) if (a[place] !== b[place]) return false;
  return true;
}
