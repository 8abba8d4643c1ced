/** Shows the OpenAPI document in Swagger UI, which a script of its own has loaded. */

/** @typedef {{createElement: (type: unknown, props: object) => unknown}} React */

const reference = /** @type {HTMLElement} */ (document.getElementById("reference"));

/**
 * A plugin that mends Swagger UI, which puts a link inside a button and leaves a request's body without a label.
 * @param {{React: React}} system
 */
function accessible({ React }) {
  return {
    components: {
      DeepLink: (/** @type {{text: unknown}} */ { text }) => React.createElement("span", { children: text }),
    },
    wrapComponents: {
      TextArea: (/** @type {unknown} */ Original) => (/** @type {object} */ props) =>
        React.createElement(Original, { ...props, "aria-label": "Request body" }),
    },
  };
}

/** A plugin that offers only the token for trying a route. OAuth would need this page to be a registered app. */
function tokenOnly() {
  const definitionsToAuthorize = (/** @type {() => Map<string, unknown>[]} */ all) => () =>
    all().filter((definition) => definition.has("token"));
  return { statePlugins: { auth: { wrapSelectors: { definitionsToAuthorize } } } };
}

Reflect.get(window, "SwaggerUIBundle")({
  domNode: reference,
  url: reference.dataset.schema,
  plugins: [accessible, tokenOnly],
  deepLinking: true,
  displayOperationId: true,
  // The topics start folded. From 150 open rows on, Swagger UI draws only those in sight, so a search misses the rest.
  docExpansion: "none",
  defaultModelRendering: "model",
  defaultModelExpandDepth: 2,
  syntaxHighlight: false,
  // Else it would send the document's address to another site.
  validatorUrl: null,
  // A trial must do what a program would, so the site's login stays out of it.
  requestInterceptor: (/** @type {object} */ request) => ({ ...request, credentials: "omit" }),
});
