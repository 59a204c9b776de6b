//! Compiles one submission, and runs our own copy of its check.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::confine::{Confinement, SYSTEM};
use super::lab::Lab;
use super::limited::{self, Ending, Job};
use super::toolchain::Toolchain;
use super::verdict::Verdict;

/// The name under which a submission is compiled, and which its errors give.
pub const COPY: &str = "lab.rs";

const TO_COMPILE: Duration = Duration::from_secs(60);

/// It succeeds only if it can read and write nothing at the path that it is given, and
/// can open no socket.
const PROBE: &str = r#"#[test] fn probe() {
    let outside = std::io::stdin().lines().next().unwrap().unwrap();
    assert!(std::fs::read(&outside).is_err() && std::fs::write(&outside, "").is_err());
    assert!(std::net::TcpListener::bind("127.0.0.1:0").is_err());
    assert!(std::net::UdpSocket::bind("127.0.0.1:0").is_err());
}"#;

pub struct Judge {
    toolchain: Toolchain,
    limit: Duration,
    is_confined: bool,
}

/// A verdict, and a note if there is more to say.
type Finding = (Verdict, Option<String>);

impl Judge {
    /// Fails unless submissions can be kept from everything in the `private` places.
    pub fn new(
        labs: &[Lab],
        limit: Duration,
        is_confined: bool,
        private: &[&Path],
    ) -> Result<Self> {
        let judge = Self { toolchain: Toolchain::new(labs)?, limit, is_confined };
        if is_confined {
            judge.probe(private).map_err(|why| {
                anyhow!(
                    "students' code cannot be confined here, so nothing was marked: {why:#}\n\
                     Mark on Linux 5.13 or later, for instance in WSL 2 or a virtual machine. On a \
                     machine that you will throw away, you can give --unconfined."
                )
            })?;
        }
        Ok(judge)
    }

    /// Tries the confinement, so that it is never taken on trust.
    fn probe(&self, private: &[&Path]) -> Result<()> {
        let readable = SYSTEM
            .iter()
            .map(Path::new)
            .chain(self.toolchain.readable.iter().map(|path| &**path));
        for open in readable.filter_map(|path| path.canonicalize().ok()) {
            for path in private.iter().filter_map(|path| path.canonicalize().ok()) {
                ensure!(
                    !path.starts_with(&open),
                    "{} is inside {}, which a compiler must read",
                    path.display(),
                    open.display()
                );
            }
        }
        let (scratch, outside) = (TempDir::new()?, tempfile::NamedTempFile::new()?);
        let compile = |source: &str| {
            fs::write(scratch.path().join(COPY), source)?;
            self.compile(scratch.path(), &self.toolchain.library, "checks", &[])
        };
        let reading =
            compile(&format!("const _: &str = include_str!({:?});", outside.path()))?;
        ensure!(reading.succeeded == Some(false), "the compiler can read any file");
        let compiled = compile(PROBE)?;
        ensure!(
            compiled.succeeded == Some(true),
            "the confined compiler fails: {}",
            compiled.lines.join("\n")
        );
        let ended = self.run(
            scratch.path(),
            "probe",
            format!("{}\n", outside.path().display()),
            |_| true,
        )?;
        ensure!(
            ended.succeeded == Some(true),
            "a trial did not hold: {}",
            ended.lines.join("\n")
        );
        Ok(())
    }

    pub fn verdict(&self, lab: &Lab, source: &str) -> Result<Finding> {
        if lab.is_untouched(source) {
            return Ok((Verdict::Untouched, None));
        }
        if lab.is_copied(source) {
            return Ok((
                Verdict::Flagged,
                Some("it is the book's own solution".into()),
            ));
        }
        // Their `main` never runs. Ours has a name that they cannot know, and so have our checks.
        let (ours, scratch) = (password()?, TempDir::new()?);
        let Lab { module, functions, .. } = lab;
        let entry = format!(
            "#[::core::prelude::v1::test] fn {ours}() {{ ::{ours}::marking::begin(); ::{ours}::{module}::check({}); }}",
            functions.join(", ")
        );
        fs::write(scratch.path().join(COPY), format!("{source}\n{entry}\n"))?;
        let compile =
            |library: &Path, flags| self.compile(scratch.path(), library, &ours, flags);

        // Unsafe code could read the check's passwords.
        let safe = &["-Funsafe-code"];
        match compile(&self.toolchain.permitted(lab), safe)?.succeeded {
            Some(true) => return self.check(scratch.path(), &ours),
            None => {
                return Ok((
                    Verdict::TimedOut,
                    Some("while it was being compiled".into()),
                ));
            }
            Some(false) => {}
        }
        let lenient = compile(&self.toolchain.library, &["--emit=metadata"])?;
        if lenient.succeeded != Some(true) {
            let error =
                lenient.lines.first().map(|line| line.replace(&ours, "supermex_labs"));
            return Ok((Verdict::NotCompiling, error));
        }
        let why = if compile(&self.toolchain.library, safe)?.succeeded == Some(true) {
            let (verdict, _) = self.check(scratch.path(), &ours)?;
            format!(
                "it calls the library for more than the lab provides, and would be: {verdict}"
            )
        } else {
            "it has unsafe code, so it was not run".into()
        };
        Ok((Verdict::Flagged, Some(why)))
    }

    fn compile(
        &self,
        scratch: &Path,
        library: &Path,
        checks: &str,
        flags: &[&str],
    ) -> Result<Ending> {
        let mut arguments = self.toolchain.flags_for(library, checks);
        arguments.extend(
            [COPY, "--test", "-o", "lab.exe"].iter().chain(flags).map(Into::into),
        );
        let job = Job {
            program: &self.toolchain.rustc,
            arguments,
            input: String::new(),
            limit: TO_COMPILE,
            confinement: Confinement {
                scratch,
                readable: &self.toolchain.readable,
                is_compiler: true,
            },
            is_confined: self.is_confined,
        };
        limited::run(job, |line| line.contains("error"))
    }

    fn run(
        &self,
        scratch: &Path,
        test: &str,
        input: String,
        is_wanted: impl Fn(&str) -> bool + Send + 'static,
    ) -> Result<Ending> {
        let job = Job {
            program: &scratch.join("lab.exe"),
            // With one thread it has the main one's stack, as it had at home.
            arguments: ["--nocapture", "--test-threads=1", "--exact", test]
                .map(Into::into)
                .into(),
            input,
            limit: self.limit,
            confinement: Confinement { scratch, readable: &[], is_compiler: false },
            is_confined: self.is_confined,
        };
        limited::run(job, is_wanted)
    }

    /// The passwords are those of `marking.rs`, among the labs' checks.
    fn check(&self, scratch: &Path, test: &str) -> Result<Finding> {
        let passwords = [password()?, password()?, password()?];
        let wanted = passwords.clone();
        let is_wanted =
            move |line: &str| wanted.iter().any(|password| line.starts_with(password));
        let Ending { succeeded, lines } =
            self.run(scratch, test, passwords.join("\n"), is_wanted)?;
        let [first_step, solved, stop] = passwords.map(|password| {
            lines
                .iter()
                .find_map(|line| Some(line.strip_prefix(&password)?.trim().to_owned()))
        });
        let note =
            stop.clone().or(Some("it crashed, or ended before the check did".into()));
        Ok(match (solved, succeeded, first_step) {
            (Some(_), ..) => (Verdict::Passed, None),
            (_, None, _) if stop.is_none() => (Verdict::TimedOut, None),
            (.., Some(_)) => (Verdict::PartlyRight, note),
            _ => (Verdict::Wrong, note),
        })
    }
}

/// A word that cannot be guessed, and is a name in Rust.
fn password() -> Result<String> {
    let random = || getrandom::u64().ok().context("the system has no random numbers");
    Ok(format!("m{:016x}{:016x}", random()?, random()?))
}
