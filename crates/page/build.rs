//! Has the crate built again when a file of the page changes, which `include_dir!` cannot ask for.

fn main() {
    println!("cargo::rerun-if-changed=site");
}
