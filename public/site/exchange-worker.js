// Starts the import and export binary, and answers each request in turn. Null means that it could not.
/* global wasm_bindgen */
importScripts("exchange.js");
const ready = wasm_bindgen({ module_or_path: "exchange_bg.wasm" });

onmessage = async (/** @type {MessageEvent<string>} */ event) => {
  try {
    await ready;
    postMessage(wasm_bindgen.exchange(event.data));
  } catch {
    postMessage(null);
  }
};
