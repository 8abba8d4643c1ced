/** A cup's page counts down to what happens next, and shows a call at once, in the tab's title too. */

import { part } from "../games/dom.js";
import { remarkInTitle } from "../games/site/tab.js";
import { refresh } from "../groups/fresh.js";
import { keepCounting } from "./countdowns.js";
import { ignoreEarlyTaps } from "./early-taps.js";

const cup = part("cup");
const remark = () => remarkInTitle(cup.querySelector("[data-remark]")?.textContent ?? "");

keepCounting(cup);
remark();
cup.addEventListener("freshened", remark);
cup.addEventListener("freshened", ignoreEarlyTaps(cup));
addEventListener("cup-calls", refresh);
