// Until the app runs, any fault means that it could not start. After that, a trap in the wasm means
// that it has stopped. The page's own markup explains either.
/** @param {unknown} error */
function noteFault(error) {
  const page = document.documentElement.dataset;
  if (page.state === "loading") page.state = "failed";
  else if (page.state === "running" && error instanceof WebAssembly.RuntimeError) page.state = "crashed";
}
addEventListener("error", (event) => noteFault(event.error), true);
addEventListener("unhandledrejection", (event) => noteFault(event.reason));
