/** A visitor's form for their name. */

import "./time-zone.js";

// After a refused name this page is the answer to a POST, and Back from the table would ask to send that again.
history.replaceState(null, "", location.href);
