/** The banners above the pile: take a seat back, end a vacation, go on live, go on to the rematch. */

import { h, part, showIfChanged } from "../dom.js";
import { request } from "../table/api.js";
import { secondsUntil } from "../table/countdown.js";
import { button } from "../table/pieces.js";
import { joiner, rematchLabel, rematchNews } from "../table/rematch.js";
import { duration, format, gettext, hasLeft, listed, nameOf, playerAt, placeSoFar, when } from "../table/words.js";

let lapsing = 0;

/** @type {(text: string, ...buttons: HTMLElement[]) => HTMLElement} */
export const banner = (text, ...buttons) => h("div", { class: "banner" }, h("p", {}, text), ...buttons);

/** @type {(view: View, pace: string, perform: Perform) => Promise<void>} */
export const choosePace = (view, pace, perform) => perform(() => request("PUT", `games/${view.id}/pace/`, { pace }));

/** @type {(view: View, proposal: GoingLive, perform: Perform) => HTMLElement} */
function proposalBanner(view, { agreed, needed, clock }, perform) {
  /** @param {string[]} seats */
  const names = (seats) => ({ names: listed(seats.map((seat) => nameOf(view, seat))) });
  const decline = () => choosePace(view, "correspondence", perform);
  if (agreed.includes(view.you ?? "")) {
    const missing = names(needed.filter((seat) => !agreed.includes(seat)));
    const text = format(gettext("Going on live: waiting for %(names)s to agree."), missing);
    return banner(text, button("withdraw", "small", gettext("Withdraw"), decline));
  }
  const question = gettext("Go on live, with %(time)s a turn? In favour: %(names)s.");
  return banner(
    format(question, { ...names(agreed), time: duration(clock.turn) }),
    button("agree", "small primary", gettext("Agree"), () => choosePace(view, "live", perform)),
    button("decline", "small", gettext("Not now"), decline),
  );
}

/** @type {(view: View, own: Sitter, perform: Perform) => HTMLElement} */
function outBanner(view, own, perform) {
  const place = placeSoFar(view, own.seat);
  const news = view.rematch ? rematchNews(view.rematch) : gettext("The next game can begin without waiting.");
  const label = rematchLabel(view.rematch);
  const out = own.stand_in
    ? gettext("The computer went out for you, in place %(place)s.")
    : gettext("You are out, in place %(place)s.");
  const onwards = document.getElementById("night-next");
  if (onwards) {
    const next = button("again", "small primary", onwards.textContent ?? "", () => onwards.click());
    return banner(place ? format(out, { place }) : gettext("Another game?"), next);
  }
  const text = place ? `${format(out, { place })} ${news}` : news;
  return banner(text, ...(label ? [button("again", "small primary", label, joiner(() => view, perform))] : []));
}

/** @type {(view: View, perform: Perform) => void} */
export function showBanners(view, perform) {
  const own = view.status === "running" ? playerAt(view, view.you) : undefined;
  const vacation = view.pace === "correspondence" && own?.vacation_until;
  const left = view.going_live?.until ? secondsUntil(view.going_live.until) : 0;
  const proposal = left > 0 && view.going_live?.needed.includes(view.you ?? "") && view.going_live;
  // No view announces that a proposal has lapsed.
  clearTimeout(lapsing);
  if (proposal) lapsing = setTimeout(() => showBanners(view, perform), left * 1000);
  const comeBack = () => perform(() => request("POST", `games/${view.id}/return/`));
  const endVacation = () => perform(() => request("DELETE", "me/vacation/"));
  const done = own && view.table && hasLeft(view.table, own.seat);
  const replaced = own?.stand_in && !done;
  // A phone has no room for this beside a banner that asks for something.
  const unrated = own && view.rated && view.void && !(done || replaced || vacation || proposal);
  showIfChanged(part("banners"), [replaced, vacation, proposal, done, unrated, view.rematch], () => [
    unrated && banner(gettext("This game is no longer rated.")),
    done && outBanner(view, own, perform),
    replaced &&
      banner(
        gettext("Your time ran out, so the computer is playing for you."),
        button("return", "small primary", gettext("I'm back"), comeBack),
      ),
    vacation &&
      banner(
        format(gettext("You are on vacation until %(time)s."), { time: when(vacation) }),
        button("vacation", "small", gettext("End the vacation"), endVacation),
      ),
    proposal && proposalBanner(view, proposal, perform),
  ]);
}
