import { Widget } from "../display/dom.js";
import { attempt } from "../display/feedback.js";
import { chosenFile, upload } from "../display/files.js";

/** This is the set-up form's choice between our cubes and an uploaded list. */
export class OwnCubes extends Widget {
  /** @type {string[] | null} */
  cubes = null;
  /** This says why the latest list could not be used, until the person does something about it. */
  refusal = "";
  /** This settles once no list is on its way. */
  reading = Promise.resolve();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    super();
    this.#onChange = onChange;
    const file = this.get("file", HTMLInputElement);
    const read = async () => {
      const { cubes, summary } = await upload(chosenFile(file), "POST /files/cubes", 1);
      this.#use(cubes, summary);
    };
    this.onClick("upload", () => file.click());
    this.onClick("standard", () => this.#use(null, "Playing with our cubes."));
    file.addEventListener("change", () => {
      this.reading = attempt(read, (problem) => this.#use(this.cubes, problem, true))();
    });
  }

  /** @param {string[]} cubes A list that was uploaded before the page was left. */
  restore(cubes) {
    this.#show(cubes, `Playing with your ${cubes.length} cubes.`, false);
  }

  /** @type {(cubes: string[] | null, text: string, refused: boolean) => void} */
  #show(cubes, text, refused) {
    this.cubes = cubes;
    this.refusal = refused ? text : "";
    this.fill("cubes", text);
    this.get("cubes").classList.toggle("warning", refused);
    this.get("standard").hidden = !cubes && !refused;
    this.get("details", HTMLDetailsElement).open = true;
  }

  /**
   * @param {string[] | null} cubes
   * @param {string} text
   */
  #use(cubes, text, refused = false) {
    this.#show(cubes, text, refused);
    this.#onChange();
    // The middle of the screen is clear of the Start bar.
    this.get("cubes").scrollIntoView({ block: "center" });
  }
}
customElements.define("own-cubes", OwnCubes);
