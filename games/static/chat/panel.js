/** The open chat: its messages, the line to write in, and muting and reporting. */

import { h, part, show, showIfChanged } from "../games/dom.js";
import { isolated } from "../games/isolation.js";
import { pointAt } from "../games/site/errors.js";
import { asProblem, newKey, request } from "../games/table/api.js";
import { button } from "../games/table/pieces.js";
import { format, gettext, when } from "../games/table/words.js";
import { askToReport } from "./report.js";

const FOLLOWING_PX = 60;
const BESIDE_THE_TABLE = "(min-width: 60rem)";
const panel = part("chat");
const list = part("chat-lines");
const field = /** @type {HTMLInputElement} */ (part("chat-text"));
const muteAll = /** @type {HTMLInputElement} */ (part("chat-mute-all"));

await new Promise((loaded) => {
  const href = new URL("chat.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, load: loaded, error: loaded }));
});

export class Panel {
  /** @type {WeakMap<ChatMessage, HTMLElement>} */
  #lines = new WeakMap();
  #sending = false;
  /** The message that has had no answer yet. It may have arrived, so another try takes the same key. */
  #unanswered = { text: "", key: "" };

  /** @param {import("../games/table/chat.js").Chat} chat */
  constructor(chat) {
    this.chat = chat;
    part("chat-close").addEventListener("click", () => this.toggle());
    part("chat-options").addEventListener("click", () => this.#showOptions(part("chat-people").hidden));
    part("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    muteAll.addEventListener("change", async () => {
      const done = await this.#ask(() => request(muteAll.checked ? "PUT" : "DELETE", `${chat.route}chat/mute/`));
      if (!done) this.drawPeople();
    });
    // The table listens on the window, and must take no key that is pressed here for one of its own.
    panel.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) this.toggle();
    });
    // On a phone it covers the log, the pile and the chooser, so it makes way for whoever reaches for them.
    for (const below of [part("log-toggle"), part("board")]) {
      below.addEventListener("click", () => matchMedia(BESIDE_THE_TABLE).matches || this.#show(false), true);
    }
  }

  /** @param {boolean} shown */
  #show(shown) {
    panel.hidden = !shown;
    part("chat-toggle").ariaExpanded = String(shown);
  }

  toggle() {
    this.#show(panel.hidden);
    if (panel.hidden) return part("chat-toggle").focus();
    show(part("chat-note"));
    this.chat.draw();
    list.scrollTop = list.scrollHeight;
    // A phone's keyboard would cover the hand of somebody who only wants to read.
    (matchMedia("(pointer: fine)").matches && !field.disabled ? field : list).focus();
  }

  draw() {
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOWING_PX;
    const { messages, muted } = this.chat;
    const lines = messages.map((message) => this.#lines.get(message) ?? this.#line(message));
    // Lines that stay aren't touched, so that a reader's place, a selection and a press outlive the update.
    const kept = new Set(/** @type {Element[]} */ (lines));
    for (const line of [...list.children]) if (!kept.has(line)) line.remove();
    lines.forEach((line, index) => list.children[index] === line || list.insertBefore(line, list.children[index]));
    part("chat-empty").hidden = messages.length > 0 || Boolean(muted?.table);
    part("chat-silent").hidden = !muted?.table;
    field.disabled = /** @type {HTMLButtonElement} */ (part("chat-send")).disabled = Boolean(muted?.table);
    this.drawPeople();
    if (following) list.scrollTop = list.scrollHeight;
  }

  drawPeople() {
    const { others, messages, muted, me } = this.chat;
    const writers = messages.map(({ name }) => name ?? me);
    const names = [...new Set([...others, ...writers, ...(muted?.players ?? [])])].filter((name) => name !== me);
    muteAll.checked = Boolean(muted?.table);
    showIfChanged(part("chat-names"), [names, muted], () => names.sort().map((name) => this.#person(name)));
  }

  /** @param {boolean} shown */
  #showOptions(shown) {
    part("chat-people").hidden = !shown;
    part("chat-options").ariaExpanded = String(shown);
    if (!shown) list.scrollTop = list.scrollHeight;
  }

  /** @param {ChatMessage} message */
  #line(message) {
    const { id, name, text, time, watching } = message;
    const own = name === this.chat.me;
    const report = () => askToReport({ message: id }, name ?? "", text ?? "");
    const label = format(gettext("Report this message from %(name)s"), { name: isolated(name ?? "") });
    const flag = { type: "button", "aria-label": label, click: report };
    const line = h(
      "li",
      { class: own && "own" },
      h(
        "header",
        {},
        h("bdi", { class: "name" }, name ?? gettext("Former player")),
        watching && h("i", { class: "soft" }, gettext("watching")),
        h("time", { class: "soft", datetime: time }, when(time)),
        !own && text && h("button", flag, gettext("Report")),
      ),
      text ? h("p", { dir: "auto" }, text) : h("p", { class: "soft gone" }, gettext("This message was removed.")),
    );
    this.#lines.set(message, line);
    return line;
  }

  /** @param {string} name */
  #person(name) {
    const { muted } = this.chat;
    const isMuted = muted?.players.includes(name);
    const mute = button(`mute ${name}`, "small", isMuted ? gettext("Unmute") : gettext("Mute"), () =>
      this.#ask(() =>
        isMuted ? request("DELETE", `me/mutes/${encodeURIComponent(name)}/`) : request("POST", "me/mutes/", { name }),
      ),
    );
    const about = { player: name, game: Number(document.body.dataset.game) };
    const report = button(`report ${name}`, "small", gettext("Report"), () => askToReport(about, name));
    const silencer = muted?.blocked.includes(name) ? h("span", { class: "tag" }, gettext("blocked")) : mute;
    const row = h("div", { role: "group", "aria-label": name }, h("bdi", { class: "name" }, name), silencer, report);
    return h("li", {}, row);
  }

  /** Sends the text, which stays in its field until the server has it. */
  async #send() {
    const text = field.value;
    if (this.#sending || !text.trim()) return;
    this.#sending = true;
    if (this.#unanswered.text !== text.trim()) this.#unanswered = { text: text.trim(), key: newKey() };
    const sent = await this.#ask(async () => {
      const headers = { "Idempotency-Key": this.#unanswered.key };
      const message = await request("POST", `${this.chat.route}chat/`, { text }, headers);
      this.#unanswered.text = "";
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
      this.chat.take([message]);
      this.#showOptions(false);
    });
    if (!sent && panel.contains(document.activeElement)) pointAt(part("chat-note"), field);
    this.#sending = false;
  }

  /** Runs requests and shows a refusal. Gives whether they worked. @param {() => Promise<unknown>} requests */
  async #ask(requests) {
    show(part("chat-note"));
    try {
      await requests();
      return true;
    } catch (error) {
      show(part("chat-note"), h("b", {}, asProblem(error).message));
      return false;
    }
  }
}
