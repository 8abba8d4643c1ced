/** Finding the editor's fields, and suggesting names in them. */

/**
 * @template {Element} E
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => E} kind
 * @returns {E[]}
 */
export function all(within, selector, kind) {
  return [...within.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));
}

/**
 * @template {Element} E
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => E} kind
 */
export function one(within, selector, kind) {
  const [found] = all(within, selector, kind);
  if (!found) throw new Error(`The editor has no ${selector}.`);
  return found;
}

/** Makes a name as the server does. @param {string} text */
function slug(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[^\w\s-]/g, "");
  return plain.replace(/[-_\s]+/g, "-").replace(/^-|-$/g, "");
}

/** Shows what each name would become if it were left empty. @param {HTMLFormElement} form */
export function suggestNames(form) {
  for (const input of all(form, "[data-suggested-by]", HTMLInputElement)) {
    const source = one(input.closest("fieldset") ?? form, `[name$="${input.dataset.suggestedBy}"]`, HTMLInputElement);
    input.placeholder = slug(source.value);
  }
}
