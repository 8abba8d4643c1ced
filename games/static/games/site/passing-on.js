/** Passing an invite link on. */

/** Copies the field's text, and tells whether that has worked. @param {HTMLInputElement} field */
export async function copyField(field) {
  field.select();
  // On plain HTTP there is no navigator.clipboard, only the older command.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  return copied || document.execCommand("copy");
}

/** Opens the device's sheet. Closing that counts as a failure, and needs no word. @param {string} url */
export const shareLink = (url) => navigator.share({ url }).catch(() => {});
