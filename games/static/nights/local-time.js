/** Puts the page's times into the browser's zone, for a visitor of whom the site knows none. */

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", hourCycle: "h23",
});

for (const time of document.querySelectorAll("time")) {
  time.textContent = `${format.format(new Date(time.dateTime))} (${format.resolvedOptions().timeZone})`;
}
