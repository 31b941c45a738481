/** Keep the screen from sleeping. A browser allows that only on https and on its own computer. */
export class ScreenKeeper {
  /** @type {WakeLockSentinel | null} */
  #lock = null;
  #settled = Promise.resolve();

  /** @param {boolean} awake A hidden page loses its lock, so call this again when it is back. */
  set(awake) {
    // A refusal, as under battery saving, only means that the screen sleeps as usual.
    this.#settled = this.#settled.then(() => this.#become(awake)).catch(() => {});
  }

  /** @param {boolean} awake */
  async #become(awake) {
    if (!awake) await this.#lock?.release();
    else if (!document.hidden && (!this.#lock || this.#lock.released)) {
      this.#lock = (await navigator.wakeLock?.request("screen")) ?? null;
    }
  }
}
