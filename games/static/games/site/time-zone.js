/** Tells the sign-up form the browser's time zone, which decides the weekday at the player's tables. */

const field = document.getElementById("id_time_zone");
if (field instanceof HTMLInputElement) field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
