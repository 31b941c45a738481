/** Tell the player, on the home page, when the browser may clear their games, and what to do. */
import { openDialog } from "../../page/display/dialog.js";
import { Widget } from "../../page/display/dom.js";
import { GameList } from "../../page/home/game-list.js";
import { recall, remember } from "../../page/settings/storage.js";
import { isIOS, onHomeScreen } from "./device.js";

const askToKeep = () => navigator.storage?.persist?.().catch(() => false);

const isKept = async () =>
  document.documentElement.dataset.storage !== "refused" &&
  Boolean(await navigator.storage?.persisted?.().catch(() => false));

class MovingOut extends Widget {}
customElements.define("moving-out", MovingOut);

class MovingIn extends Widget {}
customElements.define("moving-in", MovingIn);

/** An app on the Home Screen shows this until its owner has brought their games, or has none. */
class NewApp extends Widget {
  /** @param {GameList} list */
  constructor(list) {
    super();
    this.onClick("fresh", settleIn);
    this.onClick("bring", () => {
      const steps = new MovingIn();
      const dialog = openDialog("Bring your games", steps);
      steps.onClick("open", () => {
        list.chooseFile();
        dialog.close();
      });
    });
  }
}
customElements.define("new-app", NewApp);

function settleIn() {
  remember("settled-in", true);
  document.querySelector("new-app")?.remove();
}

class SafeKeeping extends Widget {
  #list;

  /** @param {GameList} list */
  constructor(list) {
    super();
    this.#list = list;
    this.onClick("save", list.exportAll);
    for (const part of ["install", "install-later"]) {
      this.onClick(part, () => {
        const steps = new MovingOut();
        steps.onClick("save", list.exportAll);
        openDialog("Move to the Home Screen", steps);
      });
    }
  }

  async show() {
    const { hasGames } = this.#list;
    const atRisk = hasGames && !(await isKept()) && !recall("copied");
    const canInstall = hasGames && isIOS && !onHomeScreen;
    this.get("risk").hidden = !atRisk;
    this.get("install").hidden = !canInstall;
    this.get("install-later").hidden = !canInstall || atRisk;
  }
}
customElements.define("safe-keeping", SafeKeeping);

/** @param {GameList} list */
function addNotices(list) {
  const notice = new SafeKeeping(list);
  list.get("problem").before(notice);
  if (onHomeScreen && !recall("settled-in")) list.parentElement?.prepend(new NewApp(list));
  return notice;
}

/** @param {EventTarget} service */
export function watchOverGames(service) {
  service.addEventListener("table", askToKeep, { once: true });
  service.addEventListener("table", () => remember("copied", null));
  document.addEventListener("exported", () => remember("copied", true));
  document.addEventListener("imported", () => {
    settleIn();
    askToKeep();
  });
  for (const type of ["listed", "exported"]) {
    document.addEventListener(type, ({ target: list }) => {
      if (!(list instanceof GameList)) return;
      const shown = list.querySelector("safe-keeping");
      (shown instanceof SafeKeeping ? shown : addNotices(list)).show();
    });
  }
}
