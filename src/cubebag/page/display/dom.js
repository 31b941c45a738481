/** @param {string} id */
export function clone(id) {
  const template = document.getElementById(id);
  if (!(template instanceof HTMLTemplateElement)) throw new Error(`No template ${id}`);
  return document.importNode(template.content, true);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {Phrase} content
 */
export function make(tag, className, ...content) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string | Phrase} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
  const element = make("button", className, ...[label].flat());
  element.type = "button";
  whenClicked(element, action);
  return element;
}

/** @type {(element: HTMLElement, action: () => unknown) => void} A slow action shows as busy. */
function whenClicked(element, action) {
  element.addEventListener("click", async () => {
    const work = action();
    if (!(work instanceof Promise) || element.matches(".busy")) return;
    element.classList.add("busy");
    await work.finally(() => element.classList.remove("busy"));
  });
}

/**
 * Have a screen reader take an element as one picture.
 * @template {Element} E
 * @param {E} element
 * @param {string} label
 */
export function pictured(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Make a control look disabled. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", `${!usable}`);
}

/**
 * Keep one child for each key, in order, reusing those already there so that they keep focus.
 * @template {Element} E
 * @param {Element} parent
 * @param {string[]} keys
 * @param {(index: number) => E} create
 */
export function keyed(parent, keys, create) {
  const old = /** @type {E[]} */ ([...parent.children]);
  const wanted = keys.map((key, index) => {
    const place = old.findIndex((child) => child.getAttribute("data-key") === key);
    const child = place < 0 ? create(index) : old.splice(place, 1)[0];
    child.setAttribute("data-key", key);
    return child;
  });
  for (const child of old) child.remove();
  for (const [index, child] of wanted.entries()) {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  }
  return wanted;
}

/** A widget is a custom element filled from the template of its own name. Make one with `new`. */
export class Widget extends HTMLElement {
  /** @type {Map<string | null, Element>} */
  #parts;
  #alive = new AbortController();

  constructor() {
    super();
    this.append(clone(this.localName));
    const parts = [...this.querySelectorAll("[data-part]")];
    this.#parts = new Map(parts.map((part) => [part.getAttribute("data-part"), part]));
  }

  /**
   * Give the template's element with this `data-part`.
   * @template {Element} [E=HTMLElement]
   * @param {string} name
   * @param {new () => E} [type]
   * @returns {E}
   */
  get(name, type) {
    const part = this.#parts.get(name);
    if (!(part instanceof (type ?? HTMLElement))) throw new Error(`No part ${name}`);
    return /** @type {E} */ (part);
  }

  /**
   * @param {string} name
   * @param {Phrase} content
   */
  fill(name, ...content) {
    this.get(name).replaceChildren(...content);
  }

  /**
   * @param {string} name
   * @param {() => unknown} action
   */
  onClick(name, action) {
    whenClicked(this.get(name), action);
  }

  /**
   * @param {string} name
   * @param {() => unknown} action
   */
  onSubmit(name, action) {
    this.get(name).addEventListener("submit", (event) => {
      event.preventDefault();
      action();
    });
  }

  /**
   * Listen to something outside, until this element leaves the page.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => unknown} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.#alive.signal });
  }

  disconnectedCallback() {
    this.#alive.abort();
  }
}

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];
