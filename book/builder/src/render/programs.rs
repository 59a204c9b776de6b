//! Whole programs, each with its true output.

use anyhow::Result;

use super::{Medium, Renderer};
use crate::listings;
use crate::markup::html;
use crate::problems::Place;
use crate::runs::Call;

impl Renderer<'_> {
    /// Marks the lines that the program `after` does not have.
    pub(super) fn program(
        &mut self,
        call: &Call,
        after: Option<&str>,
        place: &Place,
    ) -> Result<String> {
        let read = |call: &Call| listings::cut(self.root, &call.example, None);
        let source = read(call)?;
        let earlier = after.map(|name| read(&Call::of_program(name))).transpose()?;
        let marked = |line| {
            let is_new = |earlier: &String| !earlier.lines().any(|old| old == line);
            if earlier.as_ref().is_some_and(is_new) {
                format!("<mark>{}</mark>", html(line))
            } else {
                html(line)
            }
        };
        let code = Vec::from_iter(source.lines().map(marked)).join("&#10;");
        let output = self.read(call, |run| Ok(run.output.trim_end()))?;
        if self.medium != Medium::Paper {
            self.load_widget("program", place)?;
        }
        let file = call.example.rsplit('/').next().unwrap_or_default();
        let note = after.map_or("".into(), |name| {
            format!(", with its changes from {name}.rs marked")
        });
        // A picture is set small enough to be seen whole.
        let class = if output.contains(['█', '▀', '▄']) { "drawn" } else { "" };
        Ok(format!(
            "<div class=\"listing program\" data-program=\"{}\">\
             <div class=\"path\">{}</div>\
             <pre><code class=\"language-rust\">{code}</code></pre>\
             <pre class=\"output {class}\" tabindex=\"0\"><samp>{}</samp></pre></div>\n\n",
            html(file.trim_end_matches(".rs")),
            html(&(file.to_owned() + &note)),
            html(output)
        ))
    }
}
