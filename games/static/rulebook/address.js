/**
 * Writes fields into the page's address, and leaves out the empty ones.
 * @param {{name: string, value: string}[]} fields
 */
export function keepInAddress(fields) {
  const address = new URL(location.href);
  for (const { name, value } of fields) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}
