//! Builds the static site: the page's files, with the engine as WebAssembly beside them.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";
const ENGINE: &str = "pegsol.wasm";
/// The most that the whole site may take, in kilobytes after gzip.
const MAX_GZIPPED_KB: usize = 1500;
/// The same without the engine, which a game can begin without.
const MAX_PAGE_KB: usize = 200;
/// A static host sends no Content-Security-Policy header, so the page carries its own policy.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'";

/// Build the web app as a static site, with the engine as WebAssembly
#[derive(clap::Args)]
pub struct Web {
    /// The folder to write [default: target/web-site]
    #[arg(long)]
    output: Option<PathBuf>,
}

impl Web {
    pub fn run(self) -> Result<()> {
        let mut site = Site::with_engine(build_engine()?);
        site.switch_page_to_wasm()?;
        site.fill_in_service_worker()?;
        site.add_licences()?;

        let output = self
            .output
            .unwrap_or_else(|| workspace::target().join("web-site"));
        site.write(&output)?;
        let page_kb = site.gzipped_kb(|path| path != ENGINE)?;
        let whole_kb = page_kb + site.gzipped_kb(|path| path == ENGINE)?;
        let file_count = site.files.len();
        println!(
            "{}: {file_count} files, {whole_kb} KB gzipped, or {page_kb} KB without the engine",
            output.display()
        );
        ensure!(
            whole_kb <= MAX_GZIPPED_KB && page_kb <= MAX_PAGE_KB,
            "the site may have at most {MAX_GZIPPED_KB} KB gzipped, and {MAX_PAGE_KB} KB without the engine"
        );
        Ok(())
    }
}

/// Compiles the WebAssembly module, and gives its bytes.
fn build_engine() -> Result<Vec<u8>> {
    let target = format!("--target={TARGET}");
    workspace::cargo(&["build", "--package=pegsol-wasm", "--profile=web", &target])
        .with_context(|| format!("if the target is missing: rustup target add {TARGET}"))?;
    let module = workspace::target()
        .join(TARGET)
        .join("web/pegsol_wasm.wasm");
    Ok(fs::read(module)?)
}

struct Site {
    /// The contents of each file, by its path.
    files: BTreeMap<&'static str, Vec<u8>>,
}

impl Site {
    fn with_engine(module: Vec<u8>) -> Self {
        let mut files = BTreeMap::from([(ENGINE, module)]);
        for file in pegsol_page::files() {
            files.insert(file.path, file.bytes.to_vec());
        }
        Self { files }
    }

    /// Makes the page ask the module in place of a server.
    fn switch_page_to_wasm(&mut self) -> Result<()> {
        let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
        self.replace(
            "index.html",
            r#"<meta name="engine" content="server" />"#,
            &format!(r#"<meta name="engine" content="wasm">{policy}"#),
        )
    }

    /// Tells the service worker which files to keep for offline use. Its cache is named by a hash
    /// of them all, so that a browser fetches them again when any has changed.
    fn fill_in_service_worker(&mut self) -> Result<()> {
        let paths = format!("{:?}", self.files.keys().collect::<Vec<_>>());
        let mut hasher = DefaultHasher::new();
        self.files.hash(&mut hasher);
        let version = format!("{:x}", hasher.finish());
        self.replace("service-worker.js", r#"["index.html"]"#, &paths)?;
        self.replace("service-worker.js", "unbuilt", &version)
    }

    /// The module has no font, so the font's notice is not among these.
    fn add_licences(&mut self) -> Result<()> {
        for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
            self.files
                .insert(name, fs::read(workspace::root().join(name))?);
        }
        Ok(())
    }

    /// Replaces text that must be in a file.
    fn replace(&mut self, path: &str, old: &str, new: &str) -> Result<()> {
        let bytes = self
            .files
            .get_mut(path)
            .with_context(|| format!("{path} is missing"))?;
        let text = str::from_utf8(bytes)?;
        ensure!(text.contains(old), "{path} lacks {old}");
        *bytes = text.replace(old, new).into_bytes();
        Ok(())
    }

    fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().context("a file has a folder")?)?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    fn gzipped_kb(&self, is_counted: impl Fn(&str) -> bool) -> Result<usize> {
        let mut total = 0;
        for (_, bytes) in self.files.iter().filter(|(path, _)| is_counted(path)) {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(bytes)?;
            total += encoder.finish()?.len();
        }
        Ok(total.div_ceil(1000))
    }
}
