//! The files of the web page, built in.
//!
//! This crate is internal to `pegsol` and may change in any release.

#![forbid(unsafe_code)]

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "site"]
struct Site;

/// The paths of all files, in order.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Site::iter()
}

/// A file's media type and bytes.
pub fn file(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "application/json",
    };
    Some((media_type, Site::get(path)?.data))
}
