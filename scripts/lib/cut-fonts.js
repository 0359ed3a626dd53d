// Cuts each font down to the characters in the sources, because the fonts count toward the first download.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { FONTS } from "./fonts.js";

const SOURCES = ["locales", "src", "solver/src", "worker/src", "style"];
/** Only the font of signs has every raised digit, so all of them come from there and look alike. */
const RAISED = /[¹²³]/;
/** Every other font has these letters, so the font of signs can do without them. */
const LATIN = /[À-ÿŒœ]/;

const written = SOURCES.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ftl|json|rs|css)$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8")),
).join("");
// A style can change the case of any letter.
const used = [...new Set(written + written.toUpperCase() + written.toLowerCase())].sort();

for (const { folder, faces } of FONTS) {
  for (const [face, file] of Object.entries(faces)) {
    const text = used.filter((own) => (face === "signs" ? own > "\x7f" && !LATIN.test(own) : !RAISED.test(own)));
    const options = {
      targetFormat: /** @type {const} */ ("woff2"),
      noHinting: true,
      keepFeatures: ["kern", "tnum"],
      dropTables: ["MATH"],
      variationAxes: face === "sans" ? { wght: { min: 400, max: 600 } } : undefined,
    };
    const font = await subsetFont(readFileSync(join(folder, file)), text.join(""), options);
    writeFileSync(`style/fonts/${face}.woff2`, font);
  }
}
