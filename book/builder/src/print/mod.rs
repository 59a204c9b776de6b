//! The book on paper: a course reader, a handout, and the exams.

mod browser;
mod chapters;
mod covers;
mod drafts;
mod index;
mod layout;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mdbook_driver::book::{Book, BookItem};

pub use browser::Browser;
pub use chapters::Chapters;

use drafts::Numbers;

use crate::course::Course;
use crate::files::{self, Files, GENERATED};
use crate::markup::html as escaped;
use crate::render::Rendered;
use crate::{links, markup, standalone};

const THEME: [&str; 2] = ["paper.css", "reader.css"];
/// Every other page of the instructor's is a document of its own.
const NOTES: &str = "lecture-notes";
const GUIDE: &str = "teaching";
const SOLUTIONS: &str = "solutions";

/// A page of the book, as the contents list it.
#[derive(Clone, Default)]
pub struct Entry {
    /// Its file's name, without `.md`.
    pub stem: String,
    pub title: String,
    pub number: Option<u32>,
    /// The title of the part that it begins.
    pub part: Option<String>,
}

impl Entry {
    fn heading(&self) -> String {
        self.number.map_or(String::new(), |number| format!("{number}. ")) + &self.title
    }
}

pub fn entries(book: &Book) -> Vec<Entry> {
    let (mut entries, mut part) = (Vec::new(), None);
    for item in book.iter() {
        match item {
            BookItem::PartTitle(title) => part = Some(title.clone()),
            BookItem::Separator => part = Some("At the back".into()),
            BookItem::Chapter(chapter) => entries.push(Entry {
                stem: chapter
                    .path
                    .iter()
                    .filter_map(|path| path.file_stem()?.to_str())
                    .collect(),
                title: chapter.name.clone(),
                number: chapter
                    .number
                    .as_ref()
                    .and_then(|number| number.first().copied()),
                part: part.take(),
            }),
        }
    }
    entries
}

pub struct Job<'a> {
    pub course: &'a Course,
    pub entries: &'a [Entry],
    pub rendered: &'a Rendered,
    /// `None` for the whole book.
    pub chapters: Option<&'a Chapters>,
    pub is_instructors: bool,
}

impl Job<'_> {
    /// The PDFs. `folder` is for the pages that they are printed from.
    pub fn print(
        &self,
        root: &Path,
        browser: &Browser,
        folder: &Path,
    ) -> Result<Files> {
        let mut files = standalone::theme(root, &THEME)?;
        files.extend(
            self.rendered.files.iter().map(|(name, content)| {
                (format!("{GENERATED}/{name}"), content.clone())
            }),
        );
        files::mirror(&files, folder)?;
        let print = |stem: &str, title: &str, main: &str, is_draft| {
            let page = folder.join(format!("{stem}.html"));
            fs::write(&page, standalone::document(title, &THEME, main))?;
            browser
                .print(&page, is_draft)
                .with_context(|| format!("cannot print {stem}.pdf"))
        };

        let stem = if self.is_instructors { "supermex-instructor" } else { "supermex" };
        let mut leaves = self.leaves()?;
        let mut headings = Vec::new();
        if self.chapters.is_none() {
            let pages =
                leaves.iter_mut().map(|(entry, html)| (&*entry.stem, html)).collect();
            headings = index::headings(&self.rendered.glossary, pages);
            let entry = Entry {
                stem: "the-index".into(),
                title: "Index".into(),
                ..Entry::default()
            };
            leaves.extend((!headings.is_empty()).then_some((entry, String::new())));
        }
        let with_index = |leaves: &[(Entry, String)], numbers: &Numbers| {
            let mut leaves = leaves.to_vec();
            if let Some((_, last)) = leaves.last_mut().filter(|_| !headings.is_empty())
            {
                let number = |at: &index::Heading| {
                    numbers.get(&anchor(&at.stem, &at.id)).copied()
                };
                *last = index::page(&headings, |at| number(at).unwrap_or(100));
            }
            leaves
        };
        let (title, unknown) = (self.title(), Numbers::new());
        let (leaves, front) =
            (with_index(&leaves, &unknown), self.front(&leaves, &unknown));
        let (spacing, numbers) = drafts::settle(&leaves, &headings, |head, some| {
            print(stem, &title, &(head.to_owned() + &front + &joined(some)), true)
        })?;
        let main = spacing
            + &self.front(&leaves, &numbers)
            + &joined(&with_index(&leaves, &numbers));
        let reader = print(stem, &title, &main, false)?;
        let mut pdfs = Files::from([(format!("{stem}.pdf"), reader)]);
        for entry in self.entries.iter().filter(|entry| self.is_paper(entry)) {
            ensure!(
                !entry.stem.starts_with("supermex"),
                "give {}.md another name",
                entry.stem
            );
            let (entry, html) = self.leaf(entry);
            let html = if entry.stem.ends_with("scheme") {
                self.course.line() + &html
            } else {
                covers::with_cover(self.course, &html)
            };
            let main = format!(
                "<div class=\"examination\">{}</div>",
                joined(&[(entry.clone(), html)])
            );
            pdfs.insert(
                format!("{}.pdf", entry.stem),
                print(&entry.stem, &entry.title, &main, false)?,
            );
        }
        Ok(pdfs)
    }

    fn title(&self) -> String {
        self.course.title.clone()
            + if self.is_instructors { ": instructor’s edition" } else { "" }
    }

    fn is_paper(&self, entry: &Entry) -> bool {
        entry.stem != NOTES
            && self.rendered.private.contains(&format!("{}.md", entry.stem))
    }

    fn leaf(&self, entry: &Entry) -> (Entry, String) {
        let markdown = &self.rendered.markdown[&format!("{}.md", entry.stem)];
        (entry.clone(), standalone::html(markdown, &self.rendered.formulas))
    }

    /// The chosen pages in HTML, with their hints and answers in place of the solutions.
    fn leaves(&self) -> Result<Vec<(Entry, String)>> {
        if let Some(chapters) = self.chapters {
            chapters.check(
                self.entries.iter().filter_map(|entry| entry.number).max().unwrap_or(0),
            )?;
        }
        let is_wanted = |entry: &&Entry| match self.chapters {
            Some(chapters) => {
                entry.stem == SOLUTIONS
                    || entry.number.is_some_and(|n| chapters.contains(n))
            }
            None => {
                !self.is_paper(entry) && (entry.stem != GUIDE || self.is_instructors)
            }
        };
        let wanted = Vec::from_iter(self.entries.iter().filter(is_wanted));
        let mut leaves = Vec::new();
        for entry in &wanted {
            if entry.stem == SOLUTIONS {
                let back = self.back(&wanted);
                leaves.extend(back.map(|(back, html)| {
                    (Entry { part: entry.part.clone(), ..back }, html)
                }));
            } else {
                leaves.push(self.leaf(entry));
            }
        }
        Ok(leaves)
    }

    fn back(&self, wanted: &[&Entry]) -> Option<(Entry, String)> {
        let mut markdown = String::new();
        for (title, is_hint) in [("Hints", true), ("Answers and solutions", false)] {
            let of_chapter = |entry: &&Entry| {
                let items = self.rendered.back.iter().filter(|item| {
                    item.is_hint == is_hint && item.page == format!("{}.md", entry.stem)
                });
                let text = String::from_iter(items.map(|item| &*item.markdown));
                (!text.is_empty()).then(|| {
                    format!("\n\n<h3>{}</h3>\n\n{text}", escaped(&entry.heading()))
                })
            };
            let text = String::from_iter(wanted.iter().filter_map(of_chapter));
            if !text.is_empty() {
                markdown += &format!("\n\n## {title}\n{text}");
            }
        }
        let entry = Entry {
            stem: SOLUTIONS.into(),
            title: "Hints and answers".into(),
            ..Entry::default()
        };
        let html = standalone::html(
            &format!("# {}\n{markdown}", entry.title),
            &self.rendered.formulas,
        );
        (!markdown.is_empty()).then_some((entry, html))
    }

    /// The title and the contents. A handout's share a page with its first chapter.
    fn front(&self, leaves: &[(Entry, String)], numbers: &Numbers) -> String {
        let line = |(entry, _): &(Entry, String)| {
            let part = entry.part.iter().filter(|_| self.chapters.is_none());
            let part = String::from_iter(
                part.map(|part| format!("<li class=\"part\">{}</li>", escaped(part))),
            );
            format!(
                "{part}<li><a href=\"#{}\"><span>{}</span><span>{}</span></a></li>\n",
                anchor(&entry.stem, ""),
                escaped(&entry.heading()),
                numbers.get(&anchor(&entry.stem, "")).unwrap_or(&0)
            )
        };
        let (lines, title) = (String::from_iter(leaves.iter().map(line)), self.title());
        match (self.chapters, leaves.first()) {
            (Some(_), Some((first, _))) => format!(
                "<nav class=\"front handout\" style=\"page: p-{}\"><p class=\"title\">{}</p><p>{}</p><ol>\n{lines}</ol></nav>\n",
                first.stem,
                escaped(&title),
                escaped(
                    &[
                        std::slice::from_ref(&self.course.description),
                        &self.course.authors
                    ]
                    .concat()
                    .join(" · ")
                )
            ),
            _ => format!(
                "{}<nav class=\"front\"><p class=\"title\">Contents</p><ol>\n{lines}</ol></nav>\n",
                covers::title_page(self.course, &title)
            ),
        }
    }
}

fn anchor(stem: &str, id: &str) -> String {
    format!("{stem}--{id}")
}

/// The pages as one, each under its running head. A link stays only if it leads
/// somewhere in this document, or to the web.
fn joined(leaves: &[(Entry, String)]) -> String {
    let section = |(entry, html): &(Entry, String)| {
        let (stem, head) = (
            &entry.stem,
            entry.heading().replace(['"', '\\', '<'], "").replace('\'', "’"),
        );
        format!(
            "<style>@page p-{stem} {{ @top-center {{ content: \"{head}\"; }} }}</style>\n\
             <section class=\"leaf {stem}-leaf\" id=\"{}\" style=\"page: p-{stem}\">\n{}</section>\n",
            anchor(stem, ""),
            markup::rewrite(&format!("{html}<div id=\"end\"></div>"), "id", |id| {
                Some(anchor(stem, id))
            })
        )
    };
    let whole = String::from_iter(leaves.iter().map(section));
    let ids = HashSet::<_>::from_iter(links::ids(&whole));
    markup::rewrite(&whole, "href", |address| {
        let (file, id) = address.split_once('#').unwrap_or((address, ""));
        let target = anchor(file.trim_end_matches(".md"), id);
        if address.starts_with("https://") || address.starts_with("http://") {
            Some(address.into())
        } else {
            ids.contains(&target).then(|| format!("#{target}"))
        }
    })
}
