/** A night's page counts down its break, and opens the date that has just been answered. */

import { keepCounting } from "../cups/countdowns.js";
import { ignoreEarlyTaps } from "../cups/early-taps.js";
import { part } from "../games/dom.js";
import "../groups/fresh.js";
import "./local-time.js";
import { stay } from "./staying.js";

const night = part("night");

keepCounting(night);
night.addEventListener("freshened", ignoreEarlyTaps(night));
part("night-now").addEventListener("freshened", stay);
if (location.hash.startsWith("#day-")) document.getElementById(location.hash.slice(1))?.setAttribute("open", "");
