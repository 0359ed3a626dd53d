// wasm-bindgen ends the name of each import with a hash, in the wasm and in its JavaScript alike.
// Hashes do not compress, and they only guard against a mismatched pair, which the file names do too.

/**
 * Puts serial numbers of the same length in place of the hashes, so no offset in the wasm moves.
 * @param {Buffer} wasm
 * @param {string} script
 * @returns {{ wasm: Buffer, script: string }}
 */
export function withShortNames(wasm, script) {
  const renamed = Buffer.from(wasm);
  const seen = new Map();
  for (const { name } of WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)))) {
    const [, stem, hash] = name.match(/^(__wbg_.*_)([0-9a-f]{16})$/) ?? [];
    if (!hash) continue;
    seen.set(stem, (seen.get(stem) ?? -1) + 1);
    const short = stem + String(seen.get(stem)).padStart(hash.length, "0");
    renamed.write(short, renamed.indexOf(name));
    script = script.replaceAll(name, short);
  }
  return { wasm: renamed, script };
}
