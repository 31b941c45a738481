import { button, make, Widget } from "./dom.js";
import { attempt } from "./feedback.js";
import { signMore } from "./overflow.js";

/** A tap within this many milliseconds was aimed at whatever the dialog now covers. */
const TOO_SOON = 500;

class DialogBox extends Widget {}
customElements.define("dialog-box", DialogBox);

/**
 * @param {string} title
 * @param {Phrase} content
 */
export function openDialog(title, ...content) {
  const box = new DialogBox();
  const dialog = box.get("dialog", HTMLDialogElement);
  dialog.setAttribute("aria-label", title);
  box.fill("title", title);
  box.fill("content", ...content);
  box.onClick("close", () => dialog.close());
  dialog.addEventListener("close", () => box.remove());
  dialog.addEventListener("pointerdown", (event) => {
    if (dialog.matches(".arriving")) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  dialog.classList.add("arriving");
  setTimeout(() => dialog.classList.remove("arriving"), TOO_SOON);
  document.body.append(box);
  dialog.showModal();
  signMore(dialog, box.get("content"));
  return dialog;
}

/**
 * Ask before doing what cannot be undone.
 * @param {string} question
 * @param {string | Node} detail
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, verb, refusal = "Cancel") {
  const no = button(refusal, () => dialog.close());
  const yes = button(verb, () => dialog.close("yes"), "danger");
  const dialog = openDialog(question, make("div", "", detail), make("div", "row fill", no, yes));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

class TextQuestion extends Widget {}
customElements.define("text-question", TextQuestion);

/**
 * Ask for a line of text. If `use` refuses it, the question stays open and says why.
 * @type {(verb: string, label: string, value: string, longest: number, use: (text: string) => Promise<unknown>) => Promise<unknown>}
 */
export function askFor(verb, label, value, longest, use) {
  const question = new TextQuestion();
  const input = Object.assign(question.get("text", HTMLInputElement), {
    value,
    maxLength: longest,
  });
  question.fill("label", label);
  question.fill("verb", verb);
  const answer = async () => {
    await use(input.value.trim());
    dialog.close();
  };
  question.onSubmit(
    "form",
    attempt(answer, (problem) => question.fill("problem", problem)),
  );
  const dialog = openDialog(verb, question);
  input.select();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
