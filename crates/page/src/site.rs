//! Embeds the folder `site`, and finds files in it.

use include_dir::{Dir, include_dir};

static SITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/site");

/// One file of the page.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Its path within the site, such as `js/main.js`.
    pub path: &'static str,
    /// Its contents.
    pub bytes: &'static [u8],
}

impl File {
    /// The value of its `Content-Type` header.
    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            _ => "application/json",
        }
    }
}

/// All files of the page.
pub fn files() -> Vec<File> {
    let mut files = Vec::new();
    let mut folders = vec![&SITE];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            files.push(File {
                path: file.path().to_str().expect("paths are embedded as text"),
                bytes: file.contents(),
            });
        }
    }
    files
}

/// The file that has exactly this path.
pub fn file(path: &str) -> Option<File> {
    files().into_iter().find(|file| file.path == path)
}
