//! Pages that mdBook has no part in: slides, printed books and previews.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use mdbook_markdown::pulldown_cmark::html::push_html;
use mdbook_markdown::pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

use crate::files::{self, Files, GENERATED};
use crate::formulas::Formulas;
use crate::{markup, widgets};

/// The book's own look, which every such page starts from.
const STYLES: [&str; 4] = ["katex.min.css", "colours.css", "text.css", "blocks.css"];

pub fn html(markdown: &str, formulas: &Formulas) -> String {
    let mut in_rust = false;
    let events = new_cmark_parser(markdown, &MarkdownOptions::default()).map(|event| {
        match &event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                in_rust = info.starts_with("rust")
            }
            Event::End(TagEnd::CodeBlock) => in_rust = false,
            // These lines are only for the doctest.
            Event::Text(code) if in_rust => {
                let shown =
                    code.split_inclusive('\n').filter(|line| !line.starts_with("# "));
                return Event::Text(shown.collect::<String>().into());
            }
            _ => {}
        }
        event
    });
    let mut html = String::new();
    push_html(&mut html, events);
    formulas.fill_html(&with_long_marked(&html))
}

/// On paper, only a long block of code may go over a page.
fn with_long_marked(html: &str) -> String {
    let lines = |code: &str| code.replace("&#10;", "\n").lines().count();
    let mark = |block: &str| match block.split_once("<pre>") {
        Some((before, code)) if lines(code.trim_end_matches("</code></pre>")) > 24 => {
            format!("{before}<pre class=\"long\">{code}")
        }
        _ => block.to_owned(),
    };
    html.split_inclusive("</pre>").map(mark).collect()
}

/// The style sheets and fonts, and some `more` files of the theme, by their addresses.
pub fn theme(root: &Path, more: &[&str]) -> Result<Files> {
    let (folder, mut files) = (root.join("book/theme"), Files::new());
    for name in STYLES.iter().chain(more) {
        let text = fs::read_to_string(folder.join(name))
            .with_context(|| format!("book/theme/{name}"))?;
        files.insert(
            format!("{GENERATED}/{name}"),
            text.replace("{{ resource \"", "").replace("\" }}", "").into(),
        );
    }
    for path in files::under(&folder.join("fonts")) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        files.insert(format!("{GENERATED}/fonts/{name}"), fs::read(&path)?);
    }
    Ok(files)
}

/// A whole page, which loads [`theme`] with the same `more`.
pub fn document(title: &str, more: &[&str], main: &str) -> String {
    let tags = STYLES
        .iter()
        .chain(more)
        .map(|name| widgets::tag(&format!("{GENERATED}/{name}")) + "\n");
    format!(
        "<!DOCTYPE html>\n<html lang=\"en-GB\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}</title>\n{}</head>\n\
         <body class=\"content\">\n<main>\n{main}\n</main>\n</body>\n</html>\n",
        markup::html(title),
        String::from_iter(tags)
    )
}
