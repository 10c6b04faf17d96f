/** The script that wasm-bindgen writes for the app. */
declare module "watchfire-glue" {
  export default function init(options: { module_or_path: Promise<WebAssembly.Module> }): Promise<WebAssembly.Exports>;
}
