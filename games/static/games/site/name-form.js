/** A visitor's form for their name. */

import "./plain-visit.js";
import "./time-zone.js";
