/** The standing orders on the preferences page. */

import { allOrders, editOrders } from "../correspondence/orders-form.js";
import { part } from "../dom.js";
import { request } from "../table/api.js";
import { gettext } from "../table/words.js";

editOrders(part("default-orders"), "me/orders/", () => ({
  fields: allOrders,
  async save(orders) {
    await request("PUT", "me/orders/", orders);
    return gettext("Your orders are saved.");
  },
}));
