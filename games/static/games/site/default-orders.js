/** The standing orders on the preferences page. */

import { allOrders, refusal } from "../correspondence/orders-form.js";
import { h, part, show } from "../dom.js";
import { request } from "../table/api.js";
import { gettext } from "../table/words.js";
import { pointAt } from "./errors.js";

const ROUTE = "me/orders/";

/** @param {GameOrders} stored */
function form(stored) {
  const status = h("p", { role: "status" });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const outcome = await request("PUT", ROUTE, stored.orders).then(() => gettext("Your orders are saved."), refusal);
    show(status, outcome);
    if (outcome instanceof HTMLElement) pointAt(outcome);
  }
  const footer = h("footer", {}, h("button", { class: "button primary" }, gettext("Save orders")), status);
  return h("form", { class: "orders", submit, input: () => show(status) }, ...allOrders(stored), footer);
}

request("GET", ROUTE)
  .then(form, refusal)
  .then((content) => show(part("default-orders"), content));
