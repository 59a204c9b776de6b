//! The real examples, compiled by cargo.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand};
use clap::Parser;

use crate::runs::{Call, Examples, Layout};

/// This example is only a command over the problems, which the builder has itself.
const PROBLEMS: &str = "problem_set";

/// The workspace around the current folder.
pub struct Cargo {
    /// The folder that holds `book.toml`.
    pub root: PathBuf,
    /// Where cargo builds: `target`, unless it is told otherwise.
    pub target: PathBuf,
}

impl Cargo {
    /// Asks cargo where things are.
    pub fn find() -> Result<Self> {
        let found = MetadataCommand::new().no_deps().exec()?;
        Ok(Self {
            root: found.workspace_root.into(),
            target: found.target_directory.into(),
        })
    }
}

impl Examples for Cargo {
    fn compile(&self, names: &BTreeSet<&str>) -> Result<BTreeMap<String, PathBuf>> {
        let mut programs =
            BTreeMap::from([(PROBLEMS.into(), std::env::current_exe()?)]);
        let whole = names.iter().filter(|name| Call::is_program(name));
        let sources = whole.map(|&name| (name.to_owned(), self.root.join(name)));
        programs.extend(sources.filter(|(_, source)| source.exists()));
        let workspace =
            MetadataCommand::new().no_deps().current_dir(&self.root).exec()?;
        let targets = workspace.packages.iter().flat_map(|package| &package.targets);
        let examples =
            targets.filter(|target| target.is_example()).map(|target| &*target.name);
        let wanted = examples.filter(|&name| names.contains(name) && name != PROBLEMS);
        let flags = Vec::from_iter(wanted.map(|name| format!("--example={name}")));
        if flags.is_empty() {
            return Ok(programs);
        }
        // The dev profile shares all that is compiled with the reader's own `cargo run`.
        let built = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--message-format=json-render-diagnostics"])
            .args(flags)
            .arg("--manifest-path")
            .arg(self.root.join("Cargo.toml"))
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(built.status.success(), "the examples do not compile");
        for message in Message::parse_stream(&built.stdout[..]) {
            if let Message::CompilerArtifact(made) = message? {
                programs.extend(
                    made.executable.map(|path| (made.target.name, path.into())),
                );
            }
        }
        Ok(programs)
    }

    fn run(
        &self,
        program: &Path,
        call: &Call,
        also: Layout,
        folder: &Path,
    ) -> Result<String> {
        if call.example == PROBLEMS {
            let words = [&call.example].into_iter().chain(&call.arguments);
            return Ok(supermex_problems::Flags::try_parse_from(words)?.answer()?);
        }
        let mut program = program.to_owned();
        if Call::is_program(&call.example) {
            program = rustc(&program, folder)?;
        }
        // A deck may be read on a phone too.
        let layouts = if also == Layout::Slide { "narrow slide" } else { "narrow" };
        let mut child = Command::new(program)
            .args(&call.arguments)
            .env("SUPERMEX_ALSO_LAYOUT", layouts)
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        if let Some(mut stdin) = child.stdin.take() {
            // A program may well finish without reading it all.
            let _ = stdin.write_all(call.input.as_bytes());
        }
        let ended = child.wait_with_output()?;
        let complaint = String::from_utf8_lossy(&ended.stderr);
        ensure!(
            ended.status.success(),
            "it failed ({}): {}",
            ended.status,
            complaint.trim()
        );
        Ok(String::from_utf8(ended.stdout)?)
    }
}

/// Compiles a whole program into `folder`, as a reader would at home.
fn rustc(source: &Path, folder: &Path) -> Result<PathBuf> {
    let program =
        folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let built = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition", "2024", "-C", "strip=symbols", "-o"])
        .args([&program, source])
        .output()
        .context("cannot run rustc")?;
    ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    Ok(program)
}
