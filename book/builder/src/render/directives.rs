//! Listings, and the examples' output as consoles, tables and values.

use anyhow::{Result, bail};

use super::Renderer;
use crate::markup::{html, literal};
use crate::parse::Directive;
use crate::problems::Place;
use crate::runs::Call;
use crate::{listings, output};

impl Renderer<'_> {
    pub(super) fn directive(
        &mut self,
        directive: &Directive,
        place: &Place,
    ) -> Result<String> {
        match directive {
            Directive::Listing { path, anchor } => {
                let text = listings::cut(self.root, path, anchor.as_deref())?;
                // A passage of Markdown is part of the page, and not code.
                Ok(if path.ends_with(".md") {
                    format!("\n\n{text}\n\n")
                } else {
                    listing(path, &text)
                })
            }
            Directive::Run { call, head } => {
                self.read(call, |run| Ok(transcript(call, &run.output, *head)))
            }
            Directive::Program { call, after } => {
                self.program(call, after.as_deref(), place)
            }
            Directive::Table { call, title } => self.read(call, |run| {
                Ok(table(title, &output::table(&run.output, title)?))
            }),
            Directive::Expect { call, text } => {
                self.read(call, |run| output::expect(&run.output, text))?;
                Ok(String::new())
            }
            // The span keeps "1." at the start of a line from beginning a list.
            Directive::Value { .. } | Directive::Cell { .. } => {
                Ok(format!("<span>{}</span>", literal(&self.value(directive)?)))
            }
            // Anywhere else, it would outlast the removal of a private solution.
            Directive::Check { .. } => {
                bail!("`check` belongs directly inside a solution")
            }
            Directive::Drill { call } => self.drill(call, place),
            Directive::Show { name } => self.show(name),
            Directive::Prove { name } => self.prove(name),
            Directive::Live { name } => self.live(name),
            Directive::Solutions => Ok(self.all_solutions()),
            Directive::Exercises => Ok(self.table_of_exercises()),
        }
    }

    pub(super) fn value(&self, directive: &Directive) -> Result<String> {
        let value = match directive {
            Directive::Value { call, label } => {
                self.read(call, |run| output::value(&run.output, label))
            }
            Directive::Cell { call, title, row, column } => {
                self.read(call, |run| output::cell(&run.output, title, row, column))
            }
            _ => bail!("the only directive allowed in a formula is `value`"),
        };
        value.map(output::with_commas)
    }
}

fn listing(path: &str, code: &str) -> String {
    let language = match path.rsplit('.').next().unwrap_or_default() {
        "rs" => "rust",
        known @ ("js" | "toml") => known,
        _ => "text",
    };
    let label = format!("<div class=\"path\">{}</div>", html(path));
    let code = format!("<code class=\"language-{language}\">{}</code>", html(code));
    format!("<div class=\"listing\">{label}<pre>{code}</pre></div>\n\n")
}

fn transcript(call: &Call, output: &str, head: Option<usize>) -> String {
    let mut lines: Vec<&str> = output.trim_end().lines().collect();
    if let Some(head) = head.filter(|&head| head < lines.len()) {
        lines.splice(head.., ["…"]);
    }
    // Whatever the program prints, only the first line is a command.
    frame_console(command(&call.to_string()) + &printed(&lines.join("\n")))
}

/// Lines as they are seen in a terminal, where `$ ` begins a command.
pub(super) fn console(text: &str) -> String {
    let part =
        |line: &str| line.strip_prefix("$ ").map_or_else(|| printed(line), command);
    frame_console(text.lines().map(part).collect())
}

/// mdBook gives each `code` a copy button. The prompt comes from the style sheet.
fn command(line: &str) -> String {
    format!("<pre><code class=\"language-text\">{}</code></pre>", html(line))
}

fn printed(text: &str) -> String {
    format!("<pre><samp>{}</samp></pre>", html(text))
}

fn frame_console(parts: String) -> String {
    format!("<div class=\"console\">{parts}</div>\n\n")
}

fn table(title: &str, rows: &[Vec<&str>]) -> String {
    let lines = rows.iter().enumerate().map(|(index, cells)| {
        let show = if index == 1 { str::to_owned } else { literal };
        let cells: Vec<String> = cells.iter().map(|cell| show(cell)).collect();
        format!("| {} |\n", cells.join(" | "))
    });
    let title = format!("<p class=\"table-title\">{}</p>", html(title));
    format!("\n\n{title}\n\n{}\n", lines.collect::<String>())
}
