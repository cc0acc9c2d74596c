//! Keeps `types/api.schema.json`, from which the page gets its types, the same as the Rust types.
//!
//! After a change to a request or an answer, run this test with `UPDATE_SCHEMA=1`.

use std::{env, fs};

#[test]
fn the_schema_is_that_of_the_rust_types() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/types/api.schema.json");
    let schemas = serde_json::to_string_pretty(&pegsol_api::schema::schemas()).unwrap() + "\n";
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(path, &schemas).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == schemas;
    assert!(is_current, "run this test again with UPDATE_SCHEMA=1");
}
