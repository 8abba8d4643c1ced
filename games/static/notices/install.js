/** Registers the service worker. Browsers have one only on HTTPS and on loopback. */

// Some private windows refuse. The site works without it, and the notices page says so when push is asked for.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
