/** Standing orders at the table: this game's own, and the one question to a newcomer. */

import { dialog, h, part, show } from "../dom.js";
import { request } from "../table/api.js";
import { partsOf } from "../table/by-game.js";
import { button } from "../table/pieces.js";
import { gettext } from "../table/words.js";
import { editOrders, tick, usualOrders } from "./orders-form.js";

const DEFAULTS = "me/orders/";

/**
 * Asks whether to use the usual orders, and settles once the answer is saved. Closing the question is a no.
 * @param {Perform} perform
 */
export async function offerUsualOrders(perform) {
  const question = dialog("usual-dialog");
  const lines = usualOrders().map(([, words, hint]) => h("li", {}, h("b", {}, words), h("small", {}, hint)));
  show(part("usual-orders"), ...lines);
  question.showModal();
  await new Promise((answered) => question.addEventListener("close", answered, { once: true }));
  await perform(async () => {
    const { asked, usual } = await request("GET", DEFAULTS);
    // Another tab may have saved orders meanwhile.
    if (!asked) await request("PUT", DEFAULTS, question.returnValue === "usual" ? usual : {});
  });
}

/** @type {(view: View, perform: Perform) => Promise<void>} */
export async function openOrders({ id, variant }, perform) {
  const route = `games/${id}/orders/`;
  const sheet = dialog("orders-dialog");
  let everywhere = false;

  /** @param {Orders} orders */
  async function save(orders) {
    await request("PUT", everywhere ? DEFAULTS : route, orders);
    sheet.close();
    await perform(async () => everywhere && request("DELETE", route));
    return "";
  }

  function followDefaults() {
    sheet.close();
    perform(() => request("DELETE", route));
  }

  await editOrders(part("game-orders"), route, ({ own }) => ({
    save,
    fields: partsOf(variant).orderFields,
    above: h(
      "p",
      { class: "soft" },
      own ? gettext("This game has orders of its own.") : gettext("This game follows your default orders."),
      ` ${gettext("Nobody else sees them.")} `,
      own && button("defaults", "small quiet", gettext("Go back to my defaults"), followDefaults),
    ),
    below: tick(false, (on) => (everywhere = on), gettext("Make these my default orders")),
  }));
  sheet.showModal();
}
