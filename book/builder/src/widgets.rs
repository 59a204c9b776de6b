//! The files that make a widget work.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::widget_data;

/// A name and its contents.
type File = (String, Vec<u8>);

/// What widgets are built on, in the order that it loads. Each list goes out as one file,
/// which a browser fetches once for the whole book.
const STYLES: &str = "common sheets match practice";
const SCRIPTS: &str = "\
    common memory pieces cell-grid match card-values card-rules \
    lens sheet-view regrow shadows lab-state playground edits \
    ledger reading marking heap-answer card-answer answer-box";

/// The scripts and style sheets of the widget `name`, in the order that they load,
/// or nothing if it has no script.
pub fn files(root: &Path, name: &str) -> Result<Option<Vec<File>>> {
    let read = |file: String| {
        let content = fs::read(root.join("book/widgets").join(&file)).ok()?;
        Some((file, content))
    };
    let joined = |stems: &str, ending: &str| {
        let parts =
            stems.split(' ').filter_map(|stem| read(format!("{stem}.{ending}")));
        (format!("common.{ending}"), parts.flat_map(|part| part.1).collect())
    };
    let Some(script) = read(format!("{name}.js")) else { return Ok(None) };
    let mut files = vec![joined(STYLES, "css"), joined(SCRIPTS, "js")];
    files.extend(read(format!("{name}.css")));
    if let Some(data) = widget_data::script(name)? {
        files.push((format!("{name}.data.js"), data.into_bytes()));
    }
    if name == "program" {
        // A phone's own font lacks the block characters, or gives them another width.
        files.push(("blocks.ttf".into(), dejavu::sans_mono::regular().into()));
    }
    files.push(script);
    Ok(Some(files))
}

/// The tag that loads a file, if it needs one. Under `file://`, only classic scripts work.
pub fn tag(address: &str) -> String {
    if address.ends_with(".css") {
        format!("<link rel=\"stylesheet\" href=\"{address}\">")
    } else if address.ends_with(".js") {
        format!("<script defer src=\"{address}\"></script>")
    } else {
        String::new()
    }
}
