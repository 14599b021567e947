//! Gives the Windows programs their icon, version and manifest.

use std::env;

const ICON: &str = "packaging/windows/parlour.ico";
const MANIFEST: &str = "packaging/windows/parlour.manifest";

pub(crate) fn embed_resources() {
    println!("cargo::rerun-if-changed={ICON}\ncargo::rerun-if-changed={MANIFEST}");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return;
    }
    let programs = [("parlour", "Parlour"), ("parlour-cli", "Parlour in a terminal")];
    for (program, description) in programs {
        let compiled = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set_manifest_file(MANIFEST)
            .set("ProductName", "Parlour")
            .set("FileDescription", description)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("LegalCopyright", "The Parlour developers; MIT or Apache-2.0")
            .compile_for(program);
        // A type check from another system has no resource compiler, and needs none.
        if let Err(error) = compiled {
            println!("cargo::warning={program}.exe gets no icon or manifest: {error}");
        }
    }
}
