/** A game's chat while it is shut: what was said, and the unread mark. The panel is loaded on first use. */

import { part, show } from "../dom.js";
import { isolated } from "../isolation.js";
import { pause, retryMs } from "../pauses.js";
import { announce } from "./announcer.js";
import { asProblem, request } from "./api.js";
import { store, stored } from "./storage.js";
import { format, gettext } from "./words.js";

const MOST_ANNOUNCED = 5;

export class Chat {
  /** @type {Map<number, ChatMessage>} */
  #byId = new Map();
  /** @type {ChatMuted | null} */
  muted = null;
  /** Where the socket resumes. */
  revision = 0;
  /** @type {string[]} The other people in the game. */
  others = [];
  me = "";
  /** @type {import("../../chat/panel.js").Panel | null} */
  #panel = null;

  /** @param {string} route */
  constructor(route) {
    this.route = route;
    part("chat-toggle").addEventListener("click", async () => {
      const { Panel } = await import("../../chat/panel.js");
      (this.#panel ??= new Panel(this)).toggle();
    });
    document.addEventListener("visibilitychange", () => this.draw());
  }

  /** The messages that aren't muted, oldest first. */
  get messages() {
    const { table, players, blocked } = this.muted ?? { table: false, players: [], blocked: [] };
    const heard = [...this.#byId.values()].filter(({ name }) => ![...players, ...blocked].includes(name ?? ""));
    return table ? [] : heard.sort((one, other) => one.id - other.id);
  }

  /** @param {View} view */
  seat({ you, seats }) {
    const people = seats.filter(({ name, bot }) => name && !bot);
    this.me = people.find(({ seat }) => seat === you)?.name ?? part("chat").dataset.member ?? "";
    this.others = people.map(({ name }) => name ?? "").filter((name) => name !== this.me);
    part("chat-toggle").hidden = !this.me;
    part("menu-report").hidden = this.others.length === 0;
    if (this.me) this.#panel?.drawPeople();
    else part("chat").hidden = true;
  }

  /** @param {Omit<ChatNewsMessage, "type">} news */
  hear({ messages, revision, muted }) {
    const before = this.muted;
    const fresh = messages.filter(({ id, name, text }) => text && name !== this.me && !this.#byId.has(id));
    // What was said before the page opened isn't read aloud. The mark tells of it.
    if (before) announce(fresh.slice(-MOST_ANNOUNCED).map((each) => this.#spoken(each)));
    [this.revision, this.muted] = [revision, muted];
    this.take(messages);
    if (before && JSON.stringify(before) !== JSON.stringify(muted)) this.#readAgain();
  }

  /** Keeps each message's newest revision. Answers and the socket both bring them. @param {ChatMessage[]} messages */
  take(messages) {
    for (const each of messages) {
      if (each.revision > (this.#byId.get(each.id)?.revision ?? 0)) this.#byId.set(each.id, each);
    }
    this.draw();
  }

  draw() {
    const { messages } = this;
    const toggle = part("chat-toggle");
    const readUpTo = this.#remember(part("chat").hidden || document.hidden ? 0 : (messages.at(-1)?.id ?? 0));
    const count = messages.filter(({ id, name, text }) => text && name !== this.me && id > readUpTo).length;
    show(part("chat-unread"), count > 0 && (count > 9 ? "9+" : String(count)));
    toggle.ariaLabel = count ? format(gettext("Chat, unread: %(count)s"), { count }) : toggle.title;
    this.#panel?.draw();
  }

  /** The newest message that this browser has shown, counting `id`. @param {number} id */
  #remember(id) {
    const key = `chat-read ${this.route} ${this.me}`;
    const newest = Math.max(Number(stored(key)) || 0, id);
    if (id) store(key, String(newest));
    return newest;
  }

  /** @param {ChatMessage} message */
  #spoken({ name, text }) {
    return format(gettext("%(name)s writes: %(text)s"), { name: isolated(name ?? ""), text: isolated(text ?? "") });
  }

  /** Fetches what was held back while somebody was muted. */
  async #readAgain(after = 0, failures = 0) {
    try {
      const { messages, revision, next } = await request("GET", `${this.route}chat/?after=${after}&limit=100`);
      this.take(messages);
      if (next) this.#readAgain(revision);
    } catch (error) {
      const { unanswered, status } = asProblem(error);
      if (!unanswered && status !== 429) return;
      await pause(retryMs(failures));
      this.#readAgain(after, failures + 1);
    }
  }
}
