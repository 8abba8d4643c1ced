/** A guest can close the advice on keeping the seat, since the board needs its room. The menu still has it. */

import { part } from "../dom.js";
import { closeButton } from "./pieces.js";
import { store, stored } from "./storage.js";

const key = `seat-advice ${document.body.dataset.game}`;
const advice = part("seat-advice");

advice.hidden = Boolean(stored(key));
advice.firstElementChild?.append(
  closeButton(() => {
    store(key, "read");
    advice.hidden = true;
  }),
);
