//! Fills `fuzz/corpus` with each chunk of the project's `.mlir` files, as text and, if it is valid, as bytecode.

use std::path::{Path, PathBuf};
use std::{fs, io};

use stratir::bytecode::{self, NEWEST_VERSION, WriteOptions};

fn find_sources(path: PathBuf, found: &mut Vec<PathBuf>) -> io::Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| find_sources(entry?.path(), found));
    }
    found.extend(path.extension().is_some_and(|extension| extension == "mlir").then_some(path));
    Ok(())
}

fn main() -> io::Result<()> {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (texts, encoded) = (fuzz.join("corpus/text"), fuzz.join("corpus/bytecode"));
    [&texts, &encoded].into_iter().try_for_each(fs::create_dir_all)?;
    let mut sources = Vec::new();
    ["../tests", "../examples"].into_iter().try_for_each(|folder| find_sources(fuzz.join(folder), &mut sources))?;
    sources.sort();

    let mut count = 0;
    for source in sources {
        for chunk in String::from_utf8_lossy(&fs::read(source)?).split("// -----") {
            // Mutations of comments would find nothing.
            let text: String =
                chunk.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
            count += 1;
            fs::write(texts.join(format!("seed-{count}")), &text)?;
            let cx = stratir_fuzz::context();
            let Ok(op) = stratir_fuzz::read(&cx, text.as_bytes()) else { continue };
            for version in [NEWEST_VERSION, count % NEWEST_VERSION] {
                let mut bytes = Vec::new();
                if bytecode::write(&cx, op, &WriteOptions::new().version(version), &mut bytes).is_ok() {
                    fs::write(encoded.join(format!("seed-{count}-v{version}")), bytes)?;
                }
            }
        }
    }
    println!("wrote {count} chunks to {}", fuzz.join("corpus").display());
    Ok(())
}
