/**
 * Puts the page's `<time>`s into the device's zone. The site knows none of a visitor, and a player can be
 * somewhere else than their account says. A `data-elsewhere` around one is shown only if the two differ.
 */

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", hourCycle: "h23",
});

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const instant = new Date(time.dateTime);
    const withoutZone = new Date(time.dateTime.replace(/[+-]\d\d:\d\d$/, ""));
    time.textContent = `${format.format(instant)} (${format.resolvedOptions().timeZone})`;
    time.closest("[data-elsewhere]")?.toggleAttribute("hidden", withoutZone.getTime() === instant.getTime());
  }
}

showLocalTimes();
document.addEventListener("freshened", showLocalTimes);
