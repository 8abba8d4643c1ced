/** A game before the deal: who has come, the invite link, and what the host can do. */

import { h, part, showIfChanged } from "../dom.js";
import { avatar, button, presence } from "./pieces.js";
import { playerName, tally } from "./players.js";
import { duration, format, gettext, ngettext, when } from "./words.js";

/** @typedef {(method: "POST" | "DELETE", route: string, body?: object) => void} Ask */

/** @type {string | null} The host's choice for the next computer player. */
let chosenLevel = null;

/** @returns {Record<string, string>} */
const levels = () => ({ easy: gettext("Easy"), strong: gettext("Strong") });

/** @type {(view: View, ask: Ask) => HTMLElement} */
function computerChoice(view, ask) {
  const usual = chosenLevel ?? view.seats.find(({ level }) => level)?.level;
  const options = Object.entries(levels()).map(([value, name]) =>
    h("option", { value, selected: value === usual }, name),
  );
  const label = gettext("How well the computer plays");
  const level = h("select", { "aria-label": label, "data-key": "level" }, ...options);
  level.addEventListener("change", () => (chosenLevel = level.value));
  const add = () => ask("POST", "bots/", { level: level.value });
  return h("span", { class: "add-bot" }, button("bot", "", gettext("Add a computer player"), add), level);
}

/** @type {(view: View, player: Sitter, ask: Ask) => HTMLElement} */
function seatLine(view, player, ask) {
  const { seat, name } = player;
  const removable = view.you === view.host && name !== null && seat !== view.you;
  const who = name ? playerName(player) : gettext("Free seat");
  const free = () => ask("DELETE", `seats/${seat}/`);
  const remove = removable && button(`remove ${seat}`, "small quiet", gettext("Remove"), free);
  if (remove) remove.setAttribute("aria-label", format(gettext("Remove %(name)s"), { name }));
  return h(
    "li",
    { "data-seat": seat },
    avatar(player),
    h("span", { class: name === null ? "name soft" : "name" }, presence(player), who),
    player.level && h("span", { class: "tag" }, levels()[player.level]),
    seat === view.you && h("span", { class: "tag loud" }, gettext("You")),
    seat === view.host && h("span", { class: "tag" }, gettext("Host")),
    remove,
  );
}

/** @param {Invitee} invitee */
function inviteeLine({ name, declined }) {
  const word = declined ? gettext("declined") : gettext("invited");
  const answer = h("span", { class: declined ? "tag loud" : "tag" }, word);
  return h("li", { class: "invitee" }, h("span", { class: "name soft" }, h("bdi", {}, name)), answer);
}

/** Hides the recent opponents who sit here or are invited. @param {View} view */
function trimOpponents({ seats, guests = [] }) {
  const asked = [...seats, ...guests].map(({ name }) => name);
  for (const offer of part("by-name").querySelectorAll("[data-opponent]")) {
    offer.toggleAttribute("hidden", asked.includes(offer.getAttribute("value")));
  }
}

/** @param {string} link */
function invitation(link) {
  const input = h("input", { id: "invite-link", value: link, readonly: true, focus: () => input.select() });
  const copy = button("copy", "primary", gettext("Copy"), async () => {
    input.select();
    // On plain HTTP there is no navigator.clipboard, only the older command.
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    if (copied || document.execCommand("copy")) copy.textContent = gettext("Copied");
  });
  const label = h("label", { for: "invite-link" }, gettext("Send this link to your friends"));
  return h("div", { class: "invitation" }, label, input, copy);
}

/** @type {(view: View, ask: Ask) => import("../dom.js").Child[]} */
function choices(view, ask) {
  const hosting = view.you === view.host;
  const come = view.seats.filter(({ name }) => name !== null).length;
  const start = format(gettext("Start with %(count)s players"), { count: come });
  return [
    hosting && come > 1 && button("start", "primary", start, () => ask("POST", "start/")),
    hosting && !view.rated && computerChoice(view, ask),
    button("leave", "quiet", gettext("Leave the table"), () => ask("POST", "leave/")),
  ];
}

/** @type {(view: View, ask: Ask) => void} */
export function showWaitingRoom(view, ask) {
  const free = view.seats.filter(({ name }) => name === null).length;
  const pace = view.pace === "live" ? gettext("Live") : gettext("By correspondence");
  const turn = format(gettext("%(time)s a turn"), { time: duration(view.clock.turn) });
  const terms = [pace, turn, view.private ? gettext("Private") : gettext("Open to all")];
  const expiry = gettext("If the game hasn't started by %(time)s, the table expires.");
  part("by-name").hidden = !view.invite;
  trimOpponents(view);
  showIfChanged(part("room-head"), [free, view.you, view.invite], () => [
    h("h2", {}, ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", free)),
    h(
      "p",
      { class: "terms" },
      view.rated && h("span", { class: "tag loud" }, gettext("Rated")),
      ...terms.map((term) => h("span", { class: "tag" }, term)),
    ),
    view.invite && invitation(view.invite),
    !view.you && h("p", {}, button("join", "primary big", gettext("Take a seat"), () => ask("POST", "join/"))),
  ]);
  showIfChanged(part("room-seats"), [view.seats, view.you, view.host, view.expires, view.guests], () => [
    h(
      "ul",
      { class: "places bare" },
      ...view.seats.map((player) => seatLine(view, player, ask)),
      ...(view.guests ?? []).map(inviteeLine),
    ),
    tally(view),
    h(
      "p",
      { class: "soft" },
      gettext("The cards are dealt as soon as every seat is taken."),
      view.expires && ` ${format(expiry, { time: when(view.expires) })}`,
    ),
    view.you && h("div", { class: "row" }, ...choices(view, ask)),
  ]);
}
