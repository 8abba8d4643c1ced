/** Makes a page that has answered a form a plain visit. Else Back would ask to send that form again. */

history.replaceState(null, "", location.href);
