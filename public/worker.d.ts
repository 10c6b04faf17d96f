/** The script that wasm-bindgen writes for src/bin/exchange.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  exchange(request: string): string;
};
