fn main() {
    nim_lens::ui::start();
}
