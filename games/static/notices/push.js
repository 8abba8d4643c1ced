/** Turns on push in this browser. The page holds a sentence for each state, and a form for the subscription. */

import { part } from "../games/dom.js";

const form = /** @type {HTMLFormElement} */ (part("this-browser"));
const key = Uint8Array.from(atob((form.dataset.key ?? "").replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
  letter.charCodeAt(0),
);

/** @param {"off" | "working" | "on" | "blocked" | "failed" | "insecure" | "unsupported"} state */
function enter(state) {
  for (const element of form.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-when")?.split(" ").includes(state));
  }
}

/** Marks this browser's line in the list, and says whether it has one that gets push. */
function markOwn(/** @type {PushSubscription} */ subscription) {
  const tag = document.querySelector(`[data-endpoint="${CSS.escape(subscription.endpoint)}"]`);
  tag?.removeAttribute("hidden");
  return Boolean(tag && !tag.hasAttribute("data-stopped"));
}

/** Whether a subscription was made for the site's present key. Any other takes no messages. */
function hasOurKey(/** @type {PushSubscription} */ { options }) {
  return new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join();
}

async function look() {
  if (!window.isSecureContext) return enter("insecure");
  if (!("serviceWorker" in navigator && "PushManager" in window)) return enter("unsupported");
  if (Notification.permission === "denied") return enter("blocked");
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  enter(subscription && hasOurKey(subscription) && markOwn(subscription) ? "on" : "off");
}

async function turnOn() {
  // Safari asks the player only if this comes straight from the tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return enter(permission === "denied" ? "blocked" : "off");
  enter("working");
  const workers = navigator.serviceWorker;
  // Without a worker, `ready` would wait for ever. Registering again brings out the error.
  if (!(await workers.getRegistration())) await workers.register("/service-worker.js");
  const { pushManager } = await workers.ready;
  // The site doesn't know the old subscription, or its service has refused it.
  const old = await pushManager.getSubscription();
  await old?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys, old_endpoint: old?.endpoint })) {
    const input = form.elements.namedItem(name);
    if (input instanceof HTMLInputElement) input.value = value ?? "";
  }
  form.submit();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  turnOn().catch(() => enter("failed"));
});
look().catch(() => enter("failed"));
