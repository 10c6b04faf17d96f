fn main() {
    #[cfg(target_arch = "wasm32")]
    watchfire::ui::start();
}
