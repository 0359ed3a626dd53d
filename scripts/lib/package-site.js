// Turns Trunk's output into the release: a static site, and the same app as one file.
// Usage: node package-site.js TRUNK_OUTPUT DESTINATION
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { withShortNames } from "./short-names.js";

const [source, destination] = process.argv.slice(2);

/** @type {(name: string) => Buffer} */
const built = (name) => readFileSync(join(source, name));
/** @type {(path: string) => string} */
const readText = (path) => readFileSync(path, "utf8");
/** @type {(code: string | Buffer, loader?: "js" | "css") => string} */
const minified = (code, loader = "js") => transformSync(code, { loader, minify: true }).code.trim();
/** @type {(text: string) => string} */
const allowedByHash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @type {(contents: string) => string} */
function bundled(contents) {
  const alias = { "trunk-output": resolve(source) };
  const stdin = { contents, resolveDir: "." };
  return buildSync({ stdin, alias, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text;
}

/**
 * Replaces what must be there, so that a change in Trunk's output stops the build.
 * @type {(text: string, pattern: string | RegExp, replacement: string) => string}
 */
function replaced(text, pattern, replacement) {
  const result = text.replaceAll(pattern, () => replacement);
  if (result === text) throw new Error(`Expected to find ${pattern}`);
  return result;
}

// In place, because the bundler reads these files too.
for (const name of ["nim-lens", "nim-lens-annex"]) {
  const { wasm, script } = withShortNames(built(`${name}_bg.wasm`), built(`${name}.js`).toString());
  writeFileSync(join(source, `${name}_bg.wasm`), wasm);
  writeFileSync(join(source, `${name}.js`), script);
}

const trunkPage = built("index.html").toString();
const styles = [...trunkPage.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map((match) => match[1]);
const style = minified(styles.join("\n"), "css");
const barePage = replaced(trunkPage, /<(style|script)\b.*?<\/\1>|<!--.*?-->|<link\b[^>]*>/gs, "").replace(/\s+/g, " ");
const icon = `<link rel="icon" href="data:image/png;base64,${built("icon.png").toString("base64")}">`;
const workerScript = minified(
  replaced(readText("web/worker.js"), 'importScripts("./nim-worker.js");', built("nim-worker.js").toString()),
);

/**
 * @param {{ edition: string, policy: string, scriptSources: string[], head: string, scripts: string[], body: string }} parts
 * @returns {string}
 */
function page({ edition, policy, scriptSources, head, scripts, body }) {
  const all = [minified(readText("web/boot.js")), ...scripts];
  const fullPolicy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:",
    `script-src ${[...scriptSources, "'wasm-unsafe-eval'", ...all.map(allowedByHash)].join(" ")}`,
    `style-src ${allowedByHash(style)}`,
    policy,
  ].join("; ");
  const [boot, ...modules] = all;
  const fullHead = `<meta http-equiv="Content-Security-Policy" content="${fullPolicy}"><script>${boot}</script>${head}${icon}<style>${style}</style>`;
  const fullBody = body + modules.map((script) => `<script type="module">${script}</script>`).join("");
  const html = replaced(barePage, 'data-edition="development"', `data-edition="${edition}"`);
  return replaced(replaced(html, "</head>", `${fullHead}</head>`), "</body>", `${fullBody}</body>`);
}

/**
 * Every file is named after the whole build, so a page can only ever meet its own parts.
 * @returns {Map<string, string | Buffer>}
 */
function site() {
  /** @type {Record<string, string | Buffer>} */
  const files = {
    "nim-lens.js": bundled(
      'import start from "trunk-output/nim-lens.js"; await start({ module_or_path: "./nim-lens_bg.wasm" });',
    ),
    "nim-lens-annex.js": minified(built("nim-lens-annex.js")),
    "worker.js": workerScript,
  };
  for (const name of readdirSync(source).filter((name) => name.endsWith(".wasm"))) files[name] = built(name);
  const digest = Object.values(files).reduce((hash, contents) => hash.update(contents), createHash("sha256"));
  const stamp = digest.digest("hex").slice(0, 12);
  /** @type {(name: string) => string} */
  const stamped = (name) => name.replace(extname(name), `-${stamp}$&`);
  /** @type {(text: string) => string} */
  const restamped = (text) =>
    Object.keys(files).reduce((text, name) => text.replaceAll(`./${name}`, `./${stamped(name)}`), text);

  const index = page({
    edition: "site",
    policy: "connect-src 'self'; worker-src 'self'",
    scriptSources: ["'self'"],
    head: restamped('<link rel="preload" href="./nim-lens_bg.wasm" as="fetch" crossorigin>'),
    scripts: [restamped(minified(readText("web/parts.js")))],
    body: "",
  });
  const output = new Map();
  output.set(
    "index.html",
    replaced(index, "</body>", restamped('<script type="module" src="./nim-lens.js"></script></body>')),
  );
  for (const [name, contents] of Object.entries(files)) {
    output.set(stamped(name), typeof contents === "string" ? restamped(contents) : contents);
  }
  return output;
}

/** @returns {string} */
function singleFile() {
  /** @type {(id: string, text: string) => string} */
  const part = (id, text) => `<script type="text/plain" id="${id}">${text}</script>`;
  const workerWasm = `Uint8Array.from(atob("${built("nim-worker_bg.wasm").toString("base64")}"),c=>c.charCodeAt(0))`;
  return page({
    edition: "offline",
    policy: "worker-src blob:",
    scriptSources: [],
    head: "",
    scripts: [bundled(readText("web/offline.js"))],
    body: [
      part("page-wasm", built("nim-lens_bg.wasm").toString("base64")),
      part("annex-wasm", built("nim-lens-annex_bg.wasm").toString("base64")),
      part("worker-js", replaced(workerScript, '"./nim-worker_bg.wasm"', workerWasm)),
    ].join(""),
  });
}

const output = site().set("nim.html", singleFile());
rmSync(destination, { recursive: true, force: true });
mkdirSync(destination);
for (const [name, contents] of output) writeFileSync(join(destination, name), contents);
