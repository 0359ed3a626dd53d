// Collects the licence notices of the code in the two wasm modules, from the crates' own sources, and of the fonts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FONTS } from "./fonts.js";

/**
 * A package, as `cargo metadata` describes it. The project's own crates have no source.
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string[]} authors
 * @property {string | null} source
 * @property {string} manifest_path
 */

const TARGET = "wasm32-unknown-unknown";
const OWN_LICENCE = readFileSync("LICENSE.txt", "utf8").trim();

/** @type {(command: string) => string} */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--locked", "--quiet"], { encoding: "utf8", maxBuffer: Infinity });

/**
 * Macros, build scripts and tests leave none of their dependencies in the wasm. Only `cargo tree` can
 * leave those out, and only `cargo metadata` knows where the sources are.
 * @returns {Crate[]}
 */
function linkedCrates() {
  const tree = cargo(`tree --workspace --target ${TARGET} --edges normal,no-proc-macro --prefix none --color never`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`)).packages;
  return crates.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @type {(path: string) => string} */
const readNotice = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** @type {(holders: string) => string} */
const mitLicence = (holders) => OWN_LICENCE.replace(/^Copyright .*/m, () => `Copyright (c) ${holders}`);

/**
 * Gives a crate's licence files. Where it offers a choice that includes MIT, the project takes MIT.
 * @type {(crate: Crate) => string}
 */
export function noticeOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort();
  const offersMit = (license ?? "").split(/ OR |\//).includes("MIT") && !license?.includes(" AND ");
  if (!files.length) {
    // Many crates keep the file at the top of their repository, and publish without it.
    if (offersMit) return mitLicence(authors.join(", ") || `The ${name} authors`);
    throw new Error(`The crate ${name} has no licence file, and its licence (${license}) is not MIT.`);
  }
  const hasMitFile = offersMit && files.some((file) => /mit/i.test(file));
  return files
    .filter((file) => !hasMitFile || /mit|copyright|notice/i.test(file))
    .map((file) => readNotice(join(folder, file)))
    .join("\n\n");
}

/** @returns {string} Each distinct notice once, under the names of all the crates that carry it. */
export function licenceNotices() {
  const notices = [
    ["Nim Lens", OWN_LICENCE],
    ["The Rust standard library", mitLicence("The Rust Project Contributors")],
    ...linkedCrates().map((crate) => [`${crate.name} ${crate.version}`, noticeOf(crate)]),
    ...FONTS.map(({ name, folder }) => [`The font ${name}`, readNotice(join(folder, "LICENSE"))]),
  ];
  /** @type {Map<string, string[]>} */
  const namesByNotice = new Map();
  for (const [name, notice] of notices) namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), name]);
  const sections = [...namesByNotice].map(([notice, names]) => `${names.join("\n")}\n\n${notice}\n`);
  return ["Nim Lens and the software in it are used under these licences.\n", ...sections].join(
    `\n${"=".repeat(32)}\n\n`,
  );
}
