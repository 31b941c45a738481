/**
 * Build form controls for house rules from the server's declarations. Invented rules have their
 * own.
 */

import { keyed, make, range } from "../display/dom.js";

/**
 * @typedef {object} RuleField
 * @property {HTMLElement} element
 * @property {() => RuleValue} read
 * @property {(value: any, rules: Rules, names: string[]) => void} write
 *   Other rules may bound this one, and some have a value for each player.
 */

/**
 * @param {Declaration} rule
 * @returns {RuleField}
 */
export function ruleField(rule) {
  const shapes = { switch: onOff, number, numbers, per_seat: perSeat, sentences };
  return shapes[/** @type {keyof typeof shapes} */ (rule.shape)](
    /** @type {RuleDeclaration} */ (rule),
  );
}

/**
 * @param {RuleValue} one
 * @param {RuleValue} other
 */
export const sameRule = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @typedef {(rule: RuleDeclaration) => RuleField} Shape */

/** @type {Shape} */
function onOff(rule) {
  const input = checkbox();
  return {
    element: make("label", "field", caption(rule), input),
    read: () => input.checked,
    write: (value) => {
      input.checked = value;
    },
  };
}

/** @type {Shape} */
function number(rule) {
  const select = make("select", "", ...rule.values.map((n) => new Option(`${n || "Off"}`, `${n}`)));
  return {
    element: make("label", "field", caption(rule), select),
    read: () => Number(select.value),
    write: (value) => {
      select.value = `${value}`;
    },
  };
}

/** @type {Shape} */
function numbers(rule) {
  const row = make("div", "row");
  const inputs = () => [...row.querySelectorAll("input")];
  return {
    element: group(rule, row),
    read: () => inputs().flatMap((input, index) => (input.checked ? [rule.low + index] : [])),
    write: (value, rules) => {
      const all = allowed(rule, rules);
      keyed(row, all, (index) => make("label", "chip", checkbox(), all[index]));
      for (const [index, input] of inputs().entries()) {
        input.checked = value.includes(rule.low + index);
      }
    },
  };
}

/** @type {Shape} */
function perSeat(rule) {
  const row = make("div", "row");
  return {
    element: group(rule, row),
    read: () => {
      const values = [...row.querySelectorAll("select")].map((select) => Number(select.value));
      return values.some(Boolean) ? values : [];
    },
    write: (value, rules, names) => {
      const all = allowed(rule, rules);
      const create = () => make("label", "field", make("span", "name"), make("select", ""));
      for (const [seat, label] of keyed(row, range(names.length).map(String), create).entries()) {
        const select = /** @type {HTMLSelectElement} */ (label.lastChild);
        label.children[0].textContent = names[seat];
        keyed(select, all, (index) => new Option(all[index]));
        select.value = `${Math.min(value[seat] ?? 0, Number(all.at(-1)))}`;
      }
    },
  };
}

/** @type {Shape} */
function sentences(rule) {
  const single = rule.most === 1;
  const box = single ? make("input", "") : make("textarea", "");
  box.placeholder = single ? "Play with your other hand" : "One rule to a line";
  const read = () => box.value.split("\n").flatMap((line) => line.trim() || []);
  return {
    element: make("label", "rule-field", caption(rule), box),
    read,
    write: (value) => {
      if (read().join("\n") !== value.join("\n")) box.value = value.join("\n");
    },
  };
}

/**
 * @param {RuleDeclaration} rule
 * @param {Rules} rules
 */
function allowed(rule, rules) {
  const high = Number(typeof rule.high === "string" ? rules[rule.high] : rule.high) - rule.short_by;
  return range(high - rule.low + 1).map((index) => `${rule.low + index}`);
}

/** @param {RuleDeclaration} rule */
function caption(rule) {
  return make(
    "span",
    "field",
    make("span", "", rule.title, " ", make("small", "muted", rule.help)),
  );
}

/**
 * @param {RuleDeclaration} rule
 * @param {HTMLElement} controls
 */
function group(rule, controls) {
  return make("fieldset", "rule-field", make("legend", "", caption(rule)), controls);
}

function checkbox() {
  return Object.assign(make("input", ""), { type: "checkbox" });
}
