/** The dialog that reports a message or a player. */

import { h, part, show } from "../games/dom.js";
import { pointAt } from "../games/site/errors.js";
import { asProblem, request } from "../games/table/api.js";
import { gettext } from "../games/table/words.js";

const dialog = /** @type {HTMLDialogElement} */ (part("report-dialog"));
const form = /** @type {HTMLFormElement} */ (part("report-form"));

part("report-cancel").addEventListener("click", () => dialog.close());

/**
 * @param {object} about The keys of the request that say what is reported.
 * @param {string} name
 * @param {string} [text]
 */
export function askToReport(about, name, text) {
  form.reset();
  show(part("report-problem"));
  show(part("report-subject"), h("bdi", { class: "name" }, name), text && h("p", { dir: "auto" }, text));
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await request("POST", "reports/", { ...about, ...Object.fromEntries(new FormData(form)) });
      dialog.close();
      show(part("chat-note"), gettext("Thank you. The admins have your report."));
    } catch (error) {
      show(part("report-problem"), asProblem(error).message);
      pointAt(part("report-problem"));
    }
  };
  dialog.showModal();
}
