/** Shows pushes, and opens the game when one is tapped. It caches nothing and answers no request. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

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

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
