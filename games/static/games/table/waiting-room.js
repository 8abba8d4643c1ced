/** A game before the deal: who has come, the invite link, and what the host can do. */

import { h, part, showIfChanged } from "../dom.js";
import { isolated } from "../isolation.js";
import { copyField, shareLink } from "../site/passing-on.js";
import { avatar, button, presence } from "./pieces.js";
import { playerName, tally } from "./players.js";
import { duration, format, gettext, ngettext, when } from "./words.js";

/** @typedef {(method: "POST" | "DELETE", route: string, body?: object) => void} Ask */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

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

/** A rematch keeps its first free seats for those who are invited. @type {(view: View, seat: string) => string} */
function freeSeat({ series, seats, guests = [] }, seat) {
  const place = seats.filter(({ name }) => name === null).findIndex((each) => each.seat === seat);
  const name = series && guests.filter(({ declined }) => !declined)[place]?.name;
  return name ? format(gettext("Kept for %(name)s"), { name: isolated(name) }) : gettext("Free seat");
}

/** @type {(view: View, player: Sitter, ask: Ask) => HTMLElement} */
function seatLine(view, player, ask) {
  const { seat, name } = player;
  const removable = view.you === view.host && name !== null && seat !== view.you;
  const who = name ? playerName(player) : freeSeat(view, seat);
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

/** @param {Sitter} player */
function vacationNote({ name, vacation_until: until }) {
  const text = gettext("%(name)s is on vacation until %(time)s.");
  return until && h("p", {}, h("b", {}, format(text, { name: isolated(name ?? ""), time: when(until) })));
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

/** The link, as text, to pass on and to scan. @param {string} link */
export function invitation(link) {
  const input = h("input", { id: "invite-link", value: link, readonly: true, focus: () => input.select() });
  const share = "share" in navigator && button("share", "primary", gettext("Share"), () => shareLink(link));
  const copy = button("copy", share ? "" : "primary", gettext("Copy"), async () => {
    if (await copyField(input)) copy.textContent = gettext("Copied");
  });
  const { hostname, pathname } = new URL(link);
  const onlyHere = gettext("This link works only on this computer. For friends, start the site with MADSITE_URL.");
  return h(
    "div",
    { class: "invitation" },
    h("label", { for: "invite-link" }, gettext("Send this link to your friends")),
    input,
    h("img", { src: `${pathname}qr.svg`, alt: gettext("The link as a QR code"), width: 192, height: 192 }),
    h("div", {}, share, copy, h("p", { class: "soft" }, gettext("Or let them scan it."))),
    LOOPBACK.test(hostname) && h("p", { class: "soft" }, onlyHere),
  );
}

/**
 * The start keeps its place while it can't be used, so that no button moves as a friend sits down.
 * @type {(view: View, ask: Ask) => import("../dom.js").Child[]}
 */
function choices(view, ask) {
  const hosting = view.you === view.host;
  const come = view.seats.filter(({ name }) => name !== null).length;
  const label = come > 1 ? format(gettext("Start with %(count)s players"), { count: come }) : gettext("Start early");
  const start = button("start", "primary", label, () => ask("POST", "start/"));
  start.toggleAttribute("disabled", come < 2);
  return [
    hosting && view.seats.length > 2 && start,
    hosting && !view.rated && computerChoice(view, ask),
    button("leave", "quiet", gettext("Leave the table"), () => ask("POST", "leave/")),
  ];
}

/** @param {View} view */
function terms({ variant, pace, clock, rated, private: isPrivate }) {
  const words = [
    variant.title,
    pace === "live" ? gettext("Live") : gettext("By correspondence"),
    format(gettext("%(time)s a turn"), { time: duration(clock.turn) }),
    format(gettext("%(time)s to answer"), { time: duration(clock.answer) }),
    isPrivate ? gettext("Private") : gettext("Open to all"),
  ];
  const tags = words.map((term) => h("span", { class: "tag" }, term));
  return h("p", { class: "terms" }, rated && h("span", { class: "tag loud" }, gettext("Rated")), ...tags);
}

/** @type {(view: View, ask: Ask) => void} */
export function showWaitingRoom(view, ask) {
  const free = view.seats.filter(({ name }) => name === null).length;
  const expiry = gettext("If the game hasn't started by %(time)s, the table expires.");
  const maySit = !view.you && !document.getElementById("barred");
  const title = ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", free);
  part("by-name").hidden = !view.invite || !part("by-name").firstElementChild;
  trimOpponents(view);
  showIfChanged(part("room-title"), free, () => [h("h2", {}, title), terms(view)]);
  showIfChanged(part("room-head"), [maySit, view.invite], () => [
    view.invite && invitation(view.invite),
    maySit && button("join", "primary big", gettext("Take a seat"), () => ask("POST", "join/")),
  ]);
  showIfChanged(part("room-seats"), [view.seats, view.you, view.host, view.expires, view.guests], () => [
    h("ul", { class: "places bare" }, ...view.seats.map((player) => seatLine(view, player, ask))),
    ...view.seats.map(vacationNote),
    tally(view),
    h(
      "p",
      { class: "soft" },
      gettext("The cards are dealt as soon as every seat is taken."),
      view.expires && ` ${format(expiry, { time: when(view.expires) })}`,
    ),
    view.you && h("div", { class: "room-choices" }, ...choices(view, ask)),
  ]);
  showIfChanged(part("invitees"), view.guests, () => (view.guests ?? []).map(inviteeLine));
}
