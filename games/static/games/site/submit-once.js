/** A double tap sends a form once. Else it would open two games. */

/** After this a form works again, in case its answer never comes or the player goes back to it. */
const PATIENCE_MS = 4000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
