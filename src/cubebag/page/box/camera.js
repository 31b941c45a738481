import { isStill } from "../display/motion.js";

/**
 * This is a cube's edge in CSS pixels, before the camera scales it. stack.css has the same number.
 */
export const UNIT = 80;
const DISTANCE = 30 * UNIT;
const LOWEST = 4;
const HIGHEST = 88;
const BIGGEST_SCALE = 1.5;
const PHONE_WIDTH = 480;
/** After a millisecond, the camera still has this share of its way to go. */
const EASE = 0.99;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The camera looks at the stack from any side, and keeps it filling the frame. */
export class Camera {
  /**
   * The camera is heading here. Angles are in degrees, and the stack's `height` and `radius` in
   * cubes.
   */
  #aim = { spin: -32, tilt: 30, zoom: 1, height: 6, radius: 5 };
  /** This is the radius of the Lazy Susan, in cubes. */
  susan = 5;
  #now = { ...this.#aim };
  #frame = { width: 1, height: 1 };
  #lastTime = 0;
  #held = false;
  #viewport;
  #world;

  /**
   * @param {HTMLElement} viewport
   * @param {HTMLElement} world
   */
  constructor(viewport, world) {
    this.#viewport = viewport;
    this.#world = world;
    new ResizeObserver(([{ contentRect }]) => {
      this.#frame = contentRect;
      this.#draw();
    }).observe(viewport);
  }

  /** Give the tilt and spin that the stack is seen at. */
  get angles() {
    return [-this.#now.tilt, this.#now.spin];
  }

  get zoom() {
    return this.#aim.zoom;
  }

  /**
   * Glide round by this many degrees.
   * @param {number} spin
   * @param {number} tilt
   */
  turn(spin, tilt) {
    this.#held = false;
    this.#aim.spin += spin;
    this.#aim.tilt = clamp(this.#aim.tilt + tilt, LOWEST, HIGHEST);
    this.#glide();
  }

  /**
   * Follow a finger exactly, until the next `turn`.
   * @param {number} spin
   * @param {number} tilt
   */
  drag(spin, tilt) {
    this.#aim.spin = this.#now.spin;
    this.#aim.tilt = this.#now.tilt;
    this.turn(spin, tilt);
    this.#held = true;
    this.#now.spin = this.#aim.spin;
    this.#now.tilt = this.#aim.tilt;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#aim.zoom = clamp(this.#aim.zoom * factor, 0.7, 2.4);
    this.#glide();
  }

  /**
   * Turn, if need be, so that a direction points roughly at the viewer.
   * @param {number} east
   * @param {number} south
   */
  face(east, south) {
    const wanted = (Math.atan2(-east, south) * 180) / Math.PI;
    const change = ((((wanted - this.#aim.spin) % 360) + 540) % 360) - 180;
    if (Math.abs(change) > 50) this.turn(change - 15 * Math.sign(change), 0);
  }

  /**
   * @param {number} height
   * @param {number} radius
   * @param {boolean} atOnce
   */
  fit(height, radius, atOnce) {
    Object.assign(this.#aim, { height, radius });
    if (atOnce) Object.assign(this.#now, this.#aim);
    this.#glide();
  }

  #glide() {
    if (this.#lastTime) return;
    this.#lastTime = performance.now();
    requestAnimationFrame(() => this.#step());
  }

  #step() {
    const remaining = isStill() ? 0 : EASE ** (performance.now() - this.#lastTime);
    this.#lastTime = 0;
    for (const key of /** @type {["spin"]} */ (Object.keys(this.#aim))) {
      const gap = (this.#now[key] - this.#aim[key]) * remaining;
      const arrived = Math.abs(gap) < 0.004;
      this.#now[key] = this.#aim[key] + (arrived ? 0 : gap);
      if (!arrived) this.#glide();
    }
    this.#draw();
    if (!this.#held && Math.abs(this.#aim.spin - this.#now.spin) < 5) this.#rightTheDigits();
  }

  /**
   * Turn the top digits by quarters, to face the viewer. That needs a repaint, so it waits for the
   * spin to end.
   */
  #rightTheDigits() {
    const quarter = `${((Math.round(this.#aim.spin / 90) % 4) + 4) % 4}`;
    if (this.#world.dataset.quarter !== quarter) this.#world.dataset.quarter = quarter;
  }

  #draw() {
    const { spin, tilt, zoom, height } = this.#now;
    const { top, bottom, side } = this.#outline();
    const fit = Math.min(this.#frame.width / (2 * side), this.#frame.height / (bottom - top));
    const scale = Math.min(fit * 0.985, BIGGEST_SCALE) * zoom;
    // Zooming in favours the top of the stack, where the play is.
    const centre = (top + bottom) / 2 + top * 0.5 * Math.max(1 - 1 / zoom, 0);
    // Perspective is the viewport's: WebKit draws nothing when it is part of this transform.
    this.#viewport.style.perspective = `${DISTANCE * scale}px`;
    this.#viewport.style.perspectiveOrigin = `50% ${this.#frame.height / 2 - centre * scale}px`;
    this.#world.style.transform =
      `scale3d(${scale}, ${scale}, ${scale}) translateY(${-centre}px) ` +
      `rotateX(${-tilt}deg) rotateY(${spin}deg) translateY(${(height * UNIT) / 2}px)`;
  }

  /** Give the stack's reach on the screen at any spin, so that spinning never changes its size. */
  #outline() {
    const { tilt, height, radius } = this.#now;
    const sin = Math.sin((tilt * Math.PI) / 180);
    const cos = Math.cos((tilt * Math.PI) / 180);
    /** @type {(up: number, near: number) => {y: number, grow: number}} */
    const project = (up, near) => {
      const grow = DISTANCE / (DISTANCE - (near * cos + up * sin) * UNIT);
      return { y: (near * sin - up * cos) * UNIT * grow, grow };
    };
    // On a phone the Lazy Susan may run off the screen; elsewhere it would look cut.
    const rim = this.#frame.width < PHONE_WIDTH ? radius + 0.6 : this.susan;
    return {
      top: Math.min(project(height / 2, -radius).y, project(height / 2, radius).y) - 0.25 * UNIT,
      bottom: project(-height / 2, this.susan + 0.3).y,
      side: Math.max(radius * project(height / 2, 0).grow, rim) * UNIT,
    };
  }
}
