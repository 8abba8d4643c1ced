/** Finds the largest type at which a text stays inside its box. */

const PRECISION = 0.2;
/** A printer breaks lines a little differently from a screen, so the text is fitted at a larger size than it gets. */
const SLACK = 1.02;

/**
 * Returns whether it fits. If not, it is left at the smallest size.
 * @param {HTMLElement} box Of a fixed size, and in the document.
 * @param {number} largest In points, like `smallest`.
 * @param {number} smallest
 */
export function fitType(box, largest, smallest) {
  /** @param {number} size */
  function fitsAt(size) {
    box.style.fontSize = `${size * SLACK}pt`;
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  }
  let [good, bad] = [fitsAt(largest) ? largest : smallest, largest];
  const fits = good === largest || fitsAt(smallest);
  while (fits && bad - good > PRECISION) {
    const middle = (good + bad) / 2;
    if (fitsAt(middle)) good = middle;
    else bad = middle;
  }
  box.style.fontSize = `${good}pt`;
  return fits;
}
