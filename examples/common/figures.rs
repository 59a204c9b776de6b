//! The flags that say where figures go, and the saving of them.

use std::fs;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use supermex::figures::{Figure, Layout};

use super::{Result, files, streams, tell};
use crate::say;

const LAYOUTS: [(&str, Layout); 3] =
    [("wide", Layout::Wide), ("narrow", Layout::Narrow), ("slide", Layout::Slide)];

/// The book's builder names more layouts in this variable. Each figure is then
/// also saved as NAME.LAYOUT.png, from the same run and without a word.
const ALSO: &str = "SUPERMEX_ALSO_LAYOUT";

#[derive(clap::Args)]
pub struct Figures {
    /// The folder that figures go in
    #[arg(long, value_name = "DIR", default_value = "figures")]
    out: PathBuf,
    /// Write figures as SVG, and not as PNG
    #[arg(long)]
    svg: bool,
    /// Lay figures out for a page, for a phone, or for a screen of 1920 × 1080
    #[arg(long, default_value = "wide")]
    #[arg(value_parser = PossibleValuesParser::new(LAYOUTS.map(|named| named.0)).map(|name| layout(&name).unwrap_or_default()))]
    layout: Layout,
    /// Draw no figures
    #[arg(long)]
    no_figure: bool,
}

fn layout(name: &str) -> Option<Layout> {
    LAYOUTS.iter().find(|named| named.0 == name).map(|named| named.1)
}

/// What a drawing needs to know of the room that it has.
#[derive(Clone, Copy)]
pub struct Page {
    pub is_narrow: bool,
    pub is_slide: bool,
}

impl Page {
    /// One thing on a wide page, and another on a narrow one.
    pub fn pick<T>(self, wide: T, narrow: T) -> T {
        if self.is_narrow { narrow } else { wide }
    }

    /// The width in points of each of `columns` diagrams in a row.
    pub fn width(self, columns: usize) -> f64 {
        self.pick(780.0, 342.0) / columns as f64 - self.pick(32.0, 22.0)
    }
}

impl Figures {
    /// Whether figures are to be drawn.
    pub fn wanted(&self) -> bool {
        !self.no_figure
    }

    /// If the program draws, makes its folder, so that a bad `--out` fails at once.
    pub(super) fn prepare(words: &ArgMatches) -> Result {
        let (Ok(Some(false)), Ok(Some(folder))) =
            (words.try_get_one("no_figure"), words.try_get_one::<PathBuf>("out"))
        else {
            return Ok(());
        };
        let (out, is_new) = (folder.display(), !folder.is_dir());
        fs::create_dir_all(folder)
            .and_then(|()| files::nameless(&folder.join("figure")))
            .map_err(|cause| format!("cannot write into the folder {out}: {cause}"))?;
        let ending = folder.extension().unwrap_or_default().to_ascii_lowercase();
        if is_new
            && ["png", "svg", "gif", "pdf", "jpg", "csv"].iter().any(|e| ending == *e)
        {
            tell(
                "note",
                format!("--out names a folder, not a file, so {out} is now a folder"),
            );
        }
        streams::expect_files();
        Ok(())
    }

    /// Draws `name.png` or `name.svg`, and says where it is and what it shows.
    pub fn save(
        &self,
        name: &str,
        mut draw: impl FnMut(Page) -> Result<Figure>,
    ) -> Result {
        self.save_any(name, &mut draw)
    }

    /// Not generic, so that it is compiled once and not once for each figure.
    fn save_any(
        &self,
        name: &str,
        draw: &mut dyn FnMut(Page) -> Result<Figure>,
    ) -> Result {
        self.write(name, if self.svg { "svg" } else { "png" }, &mut |layout| {
            let figure = draw(Page {
                is_narrow: layout == Layout::Narrow,
                is_slide: layout == Layout::Slide,
            })?
            .layout(layout);
            let file = if self.svg {
                figure.to_svg()?.into_bytes()
            } else {
                figure.to_png()?
            };
            Ok((file, figure.title().into()))
        })
    }

    /// Draws the animation `name.gif`.
    pub fn animate(
        &self,
        name: &str,
        shows: &str,
        frames: &[Figure],
        seconds_each: f64,
    ) -> Result {
        self.write(name, "gif", &mut |layout| {
            let frames =
                Vec::from_iter(frames.iter().map(|frame| frame.clone().layout(layout)));
            Ok((Figure::to_gif(&frames, seconds_each)?, shows.into()))
        })
    }

    fn write(
        &self,
        name: &str,
        format: &str,
        make: &mut dyn FnMut(Layout) -> Result<(Vec<u8>, String)>,
    ) -> Result {
        let mut write = |file: String, layout| -> Result<String> {
            let (path, (bytes, shows)) = (self.out.join(file), make(layout)?);
            files::write("--out", &path, |file| file.write_all(&bytes))?;
            Ok(format!("wrote {}: {shows}", path.display()))
        };
        if self.wanted() {
            say!("{}", write(format!("{name}.{format}"), self.layout)?);
            let also = std::env::var(ALSO).unwrap_or_default();
            for word in also.split_ascii_whitespace() {
                let layout =
                    layout(word).ok_or(format!("{ALSO}: no layout is {word}"))?;
                write(format!("{name}.{word}.{format}"), layout)?;
            }
        }
        Ok(())
    }
}
