// Where the app finds the two parts that it fetches only when they are needed.
// scripts/build gives each of these files a name that no other build shares.
{
  let failures = 0;
  window.nimLens = {
    workerAddress: () => "./worker.js",
    async loadAnnex() {
      try {
        // A browser remembers a failed import, so a retry needs an address of its own.
        const annex = await import("./nim-lens-annex.js" + (failures ? `?retry=${failures}` : ""));
        await annex.default({ module_or_path: "./nim-lens-annex_bg.wasm" });
        return annex;
      } catch (error) {
        failures += 1;
        throw error;
      }
    },
  };
}
