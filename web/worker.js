// Starts the worker under `trunk serve`. A release has a loader of its own, from scripts/build.
importScripts("./nim-worker.js");
wasm_bindgen({ module_or_path: "./nim-worker_bg.wasm" }).catch(() => postMessage("failed"));
