import { Widget } from "../display/dom.js";
import { toast } from "../display/feedback.js";
import { here, linkTo } from "../navigation/address.js";
import { go } from "../navigation/router.js";
import { Feed } from "./feed.js";
import { stateOf, termsOf } from "./words.js";

/** A challenge's pages share this heading, this news, and this way on to the next round. */
export class FeedPage extends Widget {
  /** @param {Challenge} now */
  constructor(now) {
    super();
    this.feed = new Feed(now);
    document.title = `${now.title} · cubebag`;
    this.fill("title", now.title);
    this.fill("terms", termsOf(now));
  }

  connectedCallback() {
    const { feed } = this;
    const [section] = here();
    const { next } = feed.now;
    const show = () => {
      if (feed.now.next !== next) go(`/${section}/${feed.now.latest}`);
      for (const [part, text] of [
        ["trouble", feed.trouble],
        ["state", stateOf(feed.now)],
      ]) {
        if (this.get(part).textContent !== text) this.get(part).textContent = text;
      }
      this.get("next").hidden = !next;
      this.get("next", HTMLAnchorElement).href = linkTo(`/${section}/${feed.now.latest}`);
      this.show();
    };
    this.listen(feed, "change", show);
    this.listen(feed, "gone", async () => {
      await go("/");
      toast("That challenge has been deleted.");
    });
    feed.start();
    show();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.feed.stop();
  }

  show() {}
}
