/** Tells the sign-up form the browser's time zone, which decides the weekday in the player's games. */

const field = document.getElementById("id_time_zone");
if (field instanceof HTMLInputElement) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
