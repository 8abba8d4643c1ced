/**
 * Shows pushes, opens the game when one is tapped, and keeps the subscription alive. It caches nothing and answers no
 * request.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RENEWAL = "/notices/browsers/renewal/";

/** @typedef {{title: string, body: string, path: string, tag: string, lang: string, icon: string}} Message */

/** @param {Message} message */
function show({ title, path, ...looks }) {
  // Without `renotify`, a message that replaces an older one would come in silence.
  const options = { ...looks, data: path, renotify: true };
  return worker.registration.showNotification(title, options);
}

/** @param {string} path */
async function openPage(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((each) => new URL(each.url).pathname === path);
  return there ? there.focus() : worker.clients.openWindow(path);
}

/**
 * Gives the site the subscription that follows one which the browser has ended. Browsers may name neither of the two.
 * @param {{oldSubscription?: PushSubscription | null, newSubscription?: PushSubscription | null}} change
 */
async function renew({ oldSubscription, newSubscription }) {
  // A browser that is signed out is sent to the sign-in page, and gets no push.
  const answer = await fetch(RENEWAL, { redirect: "manual" });
  if (!answer.ok) return;
  const { key, csrf } = await answer.json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = newSubscription ?? (await worker.registration.pushManager.subscribe(options));
  const { endpoint = "", keys } = subscription.toJSON();
  const body = new URLSearchParams({ ...keys, endpoint, old_endpoint: oldSubscription?.endpoint ?? "" });
  await fetch(RENEWAL, { method: "POST", body, headers: { "X-CSRFToken": csrf } });
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
