//! Marking the labs, from a site's download to a file that its gradebook takes back.

mod choice;
mod confine;
mod download;
mod grades;
mod join;
mod judge;
mod lab;
mod limited;
mod marks;
mod submissions;
mod toolchain;
mod verdict;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::roster::{Reading, Roster};
use crate::text::{say, tell};
use crate::{kit, project};
use choice::Choice;
use grades::Upload;
use judge::Judge;
use lab::Lab;
use marks::Marks;
use submissions::Submission;
use verdict::Verdict;

#[derive(clap::Args)]
pub struct Flags {
    /// The download from Moodle, Canvas, Blackboard or GitHub Classroom, as a folder or an
    /// archive; or a folder with one folder for each student
    #[arg(value_name = "DIR")]
    submissions: PathBuf,
    /// The CSV file to write: a row for each student, a column for each lab, notes and a score
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Mark only these labs, such as 1,2 or 03_mex [default: all, with a score for those that anyone has begun]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    labs: Vec<String>,
    /// Give a row to everyone on this class list, whether or not they handed in
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Also write a copy of the roster with the scores in it, to upload
    #[arg(long, value_name = "FILE", requires_all = ["roster", "column"])]
    grades: Option<PathBuf>,
    /// The heading of the roster's column for the scores, or of a new one
    #[arg(long, value_name = "NAME", requires = "grades")]
    column: Option<String>,
    /// The full score [default: what the roster says of that column, or else 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    out_of: Option<u32>,
    /// The time that one lab's check may take
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Write over files that are there already
    #[arg(long)]
    replace: bool,
    /// Run the students' code with all of your access to files and the network. It is only
    /// for a machine that you will throw away
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn mark(flags: &Flags) -> Result<()> {
    // All that can be refused is refused before the marking, which takes a while.
    let (labs, download) = (lab::chosen(&flags.labs)?, &flags.submissions);
    let roster = flags
        .roster
        .as_ref()
        .map(|path| Roster::read(path, &flags.reading))
        .transpose()?;
    let upload = roster.as_ref().zip(flags.column.as_deref());
    let upload =
        upload.map(|(roster, column)| Upload::new(roster, column)).transpose()?;
    let entries = download::read(download)
        .with_context(|| format!("cannot read {}", download.display()))?;
    let title = download
        .canonicalize()?
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let submissions = submissions::sort(entries, &title);
    ensure!(
        !submissions.is_empty(),
        "{} holds nobody's work; give each student a folder in it",
        download.display()
    );
    check_outputs(flags)?;

    let (all, kit) = (lab::chosen(&[])?, kit::files()?);
    let choices = Vec::from_iter(
        submissions.iter().map(|each| choice::choose(&each.files, &labs, &all, &kit)),
    );
    let counted = counted(&labs, &choices, flags)?;
    let private = [project::root(), download, Path::new(".")];
    let judge = Judge::new(
        &labs,
        Duration::from_secs(flags.seconds),
        !flags.unconfined,
        &private,
    )?;

    let marked = submissions.iter().zip(choices).enumerate().par_bridge().map(
        |(i, (submission, choice))| {
            (
                i,
                (
                    submission.owner.clone(),
                    one_student(submission, choice, &submissions, &labs, &judge),
                ),
            )
        },
    );
    let marked = marked.collect::<std::collections::BTreeMap<_, _>>().into_values();
    let rows = match &roster {
        Some(roster) => marks::joined(marked.collect(), roster, labs.len()),
        None => marked.map(|(_, marks)| marks).collect(),
    };

    let stated = upload.as_ref().and_then(|upload| upload.maximum);
    let out_of = flags.out_of.map(f64::from).or(stated).unwrap_or(100.0);
    let names = Vec::from_iter(counted.iter().map(|&i| &*labs[i].name));
    say(format!("submissions: {}", submissions.len()));
    say(format!("scores are out of {out_of}, for: {}", names.join(", ")));
    let scores = Vec::from_iter(rows.iter().map(|row| row.score(&counted, out_of)));
    let mut files = vec![(
        flags.out.clone(),
        marks::table(&rows, &labs, roster.is_some(), &scores)?,
    )];
    if let Some((upload, path)) = upload.zip(flags.grades.clone()) {
        let scores = rows
            .iter()
            .zip(scores)
            .map(|(row, score)| (!row.needs_a_look(&counted)).then_some(score));
        files.push((path, upload.file(&Vec::from_iter(scores), out_of)?));
    }
    let fate =
        if files.len() > 1 { "to read, and to grade by hand" } else { "to read" };
    for row in rows.iter().filter(|row| row.needs_a_look(&counted)) {
        say(format!("{fate}: {}", format!("{} {}", row.student, row.id).trim()));
    }
    supermex_folder::put(&Vec::from_iter(
        files.iter().map(|(path, content)| (path.clone(), content)),
    ))?;
    files.iter().for_each(|(path, _)| say(format!("wrote {}", path.display())));
    Ok(())
}

/// Which of the labs make up the score.
fn counted(labs: &[Lab], choices: &[Choice], flags: &Flags) -> Result<Vec<usize>> {
    let begun_by = |i: usize| {
        let files = choices.iter().filter_map(|choice| choice.files[i].as_ref());
        files.filter(|file| !labs[i].is_untouched(file.source)).count()
    };
    let begun = Vec::from_iter((0..labs.len()).filter(|&i| begun_by(i) > 0));
    // A forgotten or mistyped --labs must not give the whole class low grades.
    let is_rare = |&&i: &&usize| 5 * begun_by(i) < choices.len();
    let is_meant = !flags.labs.is_empty() && begun.iter().any(|i| !is_rare(&i));
    let rare = begun.iter().find(is_rare).filter(|_| !is_meant);
    let doubt = match rare {
        Some(&i) => Some(format!(
            "only {} of {} began {}",
            begun_by(i),
            choices.len(),
            labs[i].name
        )),
        None => begun.is_empty().then(|| "nobody has begun these labs".into()),
    };
    if let Some(doubt) = doubt.filter(|_| flags.grades.is_some()) {
        bail!(
            "{doubt}, so nothing was marked; check that --labs names this week's. Without --grades, the notes say what was handed in"
        );
    }
    Ok(if flags.labs.is_empty() && !begun.is_empty() {
        begun
    } else {
        (0..labs.len()).collect()
    })
}

fn check_outputs(
    Flags { submissions, out, roster, grades, replace, .. }: &Flags,
) -> Result<()> {
    let mut taken = Vec::from_iter(
        roster.iter().chain([submissions]).filter_map(|path| path.canonicalize().ok()),
    );
    for path in [out].into_iter().chain(grades) {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        ensure!(
            ending != "xlsx" && ending != "ods",
            "{} would be text, so end its name with .csv",
            path.display()
        );
        supermex_folder::check_file(path, *replace)?;
        let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
        let place = path
            .canonicalize()
            .unwrap_or(folder.join(path.file_name().unwrap_or_default()));
        ensure!(
            !taken.contains(&place),
            "{} is named twice; give each file a name of its own",
            path.display()
        );
        taken.push(place);
    }
    Ok(())
}

/// Whatever goes wrong is a note, and stops nobody else.
fn one_student(
    own: &Submission,
    choice: Choice,
    all: &[Submission],
    labs: &[Lab],
    judge: &Judge,
) -> Marks {
    let (mut verdicts, mut notes) = (Vec::new(), Vec::new());
    for (lab, file) in labs.iter().zip(&choice.files) {
        let found = file.as_ref().map_or(Ok((Verdict::Missing, None)), |file| {
            let (verdict, note) = judge.verdict(lab, file.source)?;
            anyhow::Ok((verdict, note.map(|note| note.replace(judge::COPY, file.path))))
        });
        let (verdict, note) = found
            .unwrap_or_else(|error| (Verdict::NotMarked, Some(format!("{error:#}"))));
        verdicts.push(verdict);
        notes.extend(note.map(|note| format!("{}: {note}", lab.name)));
    }
    notes.extend(choice.notes);
    let has_namesake =
        all.iter().filter(|other| other.owner.name() == own.owner.name()).count() > 1;
    let student =
        if has_namesake { own.owner.in_full() } else { own.owner.name().into() };
    tell("marked", &student);
    Marks {
        student,
        id: String::new(),
        verdicts,
        notes,
        is_in_doubt: false,
        has_unread: choice.has_unread,
    }
}
