/** The one question to a newcomer: whether to use the usual orders. */

import { dialog, part, show } from "../dom.js";
import { request } from "../table/api.js";
import { gettext } from "../table/words.js";
import { WAIT_FOR_ME, blitzTick, forcedTick, tells, tick } from "./orders-form.js";

const DEFAULTS = "me/orders/";

/**
 * Whether the player has no default orders yet, or only such as give their hand away and no word on the others.
 * @param {Pick<OrdersInForce, "asked" | "orders">} defaults
 */
export const isUnasked = ({ asked, orders }) => !asked || (tells(orders) && !orders.at_once);

/**
 * Asks, and settles once the answer is saved. Closing the question is a no.
 * @type {(orders: Orders, perform: Perform) => Promise<void>}
 */
export async function offerUsualOrders(orders, perform) {
  const question = dialog("usual-dialog");
  const wanted = { ...orders, forced_moves: true, blitz_identical: true };
  let atOnce = true;
  const hint = gettext("With a card that helps if I hold one, and else I accept. Nobody waits for me.");
  part("usual-instead").hidden = !tells(orders);
  show(
    part("usual-orders"),
    forcedTick(wanted),
    tick(atOnce, (on) => (atOnce = on), gettext("In MAD, answer attacks at once"), hint),
    blitzTick(wanted),
  );
  question.showModal();
  await new Promise((answered) => question.addEventListener("close", answered, { once: true }));
  await perform(async () => {
    const defaults = await request("GET", DEFAULTS);
    // Another tab may have saved orders meanwhile.
    if (!isUnasked(defaults)) return;
    const { forced_moves, blitz_identical, x_mal_number } = wanted;
    const at_once = atOnce ? defaults.usual.at_once : WAIT_FOR_ME;
    const usual = { forced_moves, blitz_identical, x_mal_number, at_once };
    await request("PUT", DEFAULTS, question.returnValue === "usual" ? usual : { ...orders, at_once: WAIT_FOR_ME });
  });
}
