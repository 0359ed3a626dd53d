// Starts the app on the hosted site.
import startPage from "trunk-output/nim-lens.js";
import { keepOffline, keepStorage, takeRelease } from "./keep-offline.js";
import "./worker-address.js";

Object.assign(window.nimLens, { keepOffline, keepStorage, takeRelease });
await startPage({ module_or_path: window.nimLensDownload });
