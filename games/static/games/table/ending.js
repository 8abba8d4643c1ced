/** Loads the result's script and styles, which the first move doesn't need, and hands it each view. */

import { loadStyles, part } from "../dom.js";

/** @type {Promise<typeof import("./result.js") | null> | undefined} Null if they can't be had. */
let loading;
let sawItRun = false;

/** Starts the download, unless that has been done. Call it while the game runs, so that its end needn't wait. */
export function fetchResultPage() {
  loading ??= Promise.all([import("./result.js"), loadStyles(new URL("../css/result.css", import.meta.url))]).then(
    ([page]) => page,
    () => null,
  );
  return loading;
}

/** @type {(view: Dealt, links: import("./result.js").Links) => Promise<void>} */
export async function showEnding(view, links) {
  if (!view.result) return void (sawItRun = true);
  const page = await fetchResultPage();
  // Browsers remember that a module has failed, so only a reload can try again.
  part("result-missing").hidden = Boolean(page);
  page?.showResult(view, view.result, links, sawItRun);
}
