/** The dialog that reports a message or a player. */

import { h, part, show } from "../games/dom.js";
import { Problem, request } from "../games/table/api.js";

const dialog = /** @type {HTMLDialogElement} */ (part("report-dialog"));
const form = /** @type {HTMLFormElement} */ (part("report-form"));

part("report-cancel").addEventListener("click", () => dialog.close());

/**
 * @param {object} about The keys of the request that say what is reported.
 * @param {string} name
 * @param {string | undefined} text
 * @param {() => void} sent
 */
export function askToReport(about, name, text, sent) {
  form.reset();
  show(part("report-problem"));
  show(part("report-subject"), h("bdi", { class: "name" }, name), text && h("p", { dir: "auto" }, text));
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await request("POST", "reports/", { ...about, ...Object.fromEntries(new FormData(form)) });
      dialog.close();
      sent();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      show(part("report-problem"), error.message);
    }
  };
  dialog.showModal();
}
