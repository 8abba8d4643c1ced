/**
 * Fails if a script or style uses what one of the oldest supported browsers lacks, by MDN's compatibility data.
 *
 * It asks TypeScript for each value's type, without which a member such as `query.size` can't be looked up.
 * Syntax is left to tsc, whose target all of them reach.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";

import * as css from "@eslint/css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The docs state these too. Every iPhone that runs iOS 16 can have 16.4. */
const OLDEST = { chrome: 111, firefox: 128, safari: 16.4, safari_ios: 16.4 };

/** What may be lacking, with all its parts. */
const OPTIONAL = [
  // The code asks before it uses these.
  "api.Navigator.setAppBadge",
  "api.Navigator.share",
  "api.Navigator.vibrate",
  // A page does well without these.
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.cursor",
  "css.properties.font-family.ui-monospace",
  "css.properties.forced-color-adjust",
  "css.properties.print-color-adjust",
  "css.properties.text-wrap",
];

/** NaN for "preview" and for none. */
const numberOf = (version) => parseFloat(String(version).replace("≤", ""));

/** The browsers that lack a feature, such as "api.URLSearchParams.size". One that the data don't list is fine. */
function lacking(feature, prefixes = []) {
  const support = feature.split(".").reduce((part, key) => part?.[key], data)?.__compat?.support;
  if (!support || OPTIONAL.some((each) => `${feature}.`.startsWith(`${each}.`))) return [];
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added, version_last, flags, prefix, alternative_name }) => {
      const named = !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
      return named && numberOf(version_added) <= OLDEST[browser] && !(numberOf(version_last) < OLDEST[browser]);
    });
  return Object.keys(OLDEST).filter((browser) => !has(browser));
}

function report(path, line, feature, prefixes) {
  const browsers = lacking(feature, prefixes).map((browser) => `${browser} ${OLDEST[browser]}`);
  if (!browsers.length) return;
  console.log(`${relative(".", path)}:${line}: ${feature} is missing in ${browsers.join(", ")}`);
  process.exitCode = 1;
}

/** The names under which the data may list what a node of a script uses. */
function featuresOf(node, checker, isBuiltIn) {
  if (!ts.isIdentifier(node)) return [];
  const { parent, text } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  if (!isMember && !isUnpacked) {
    const isGlobal = checker.getSymbolAtLocation(node)?.declarations?.some(isBuiltIn);
    return isGlobal ? [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`] : [];
  }
  const owner = isMember ? parent.expression : parent.parent;
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  if (!type.getProperty(text)?.declarations?.some(isBuiltIn)) return [];
  const kinds = (each) => [
    each.symbol?.name.replace(/^Readonly|Constructor$/, ""),
    ...(each.types ?? (each.target ?? each).getBaseTypes() ?? []).flatMap(kinds),
  ];
  // A static member's owner has a type with no name.
  const asStatic = `api.${owner.getText()}.${text}_static`;
  return [asStatic, ...kinds(type).flatMap((kind) => [`api.${kind}.${text}`, `javascript.builtins.${kind}.${text}`])];
}

function checkScripts(paths, options) {
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  for (const path of paths) {
    const file = program.getSourceFile(path);
    file.forEachChild(function visit(node) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      for (const feature of new Set(featuresOf(node, checker, isBuiltIn))) report(path, line, feature);
      node.forEachChild(visit);
    });
  }
}

function checkStyle(path) {
  css.walk(css.parse(readFileSync(path, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    const check = (feature, prefixes) => report(path, node.loc.start.line, `css.${feature}`, prefixes);
    const { type, name, property } = node;
    const hasPrefixedTwin = (wanted) => this.block?.children.some((each) => each.property === `-webkit-${wanted}`);
    if (type === "Declaration") check(`properties.${property}`, hasPrefixedTwin(property) ? ["-webkit-"] : []);
    if (type === "Identifier" && this.declaration) check(`properties.${this.declaration.property}.${name}`);
    if (type === "Function") for (const kind of ["", "color.", "gradient."]) check(`types.${kind}${name}`);
    if (type === "Function") check(`types.easing-function.${name}-function`);
    if (type === "Dimension") check(`types.length.${node.unit}`);
    if (type.startsWith("Pseudo")) check(`selectors.${name}`);
    if (type === "Atrule") check(`at-rules.${name}`);
    if (type === "Feature" && node.kind === "media") check(`at-rules.media.${name}`);
    if (["Rule", "Atrule", "Raw"].includes(type) && this.rule && !this.declaration) check("selectors.nesting");
  });
}

const folder = process.argv[2];
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
checkScripts(ts.sys.readDirectory(folder, [".js"]), options);
ts.sys.readDirectory(folder, [".css"]).forEach(checkStyle);
