// Starts the worker. A failed download raises no error event, so it is reported by a message.
importScripts("./nim-worker.js");
wasm_bindgen({ module_or_path: "./nim-worker_bg.wasm" }).catch(() => postMessage("failed"));
