//! The real project's lists, which nothing else keeps in step.

use std::fs;
use std::path::Path;
use std::process::Command;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path))
        .unwrap()
}

#[test]
fn every_page_is_a_doctest() {
    let listed = read("tests/common/pages.rs");
    for folder in ["book/src", "book/instructor"] {
        let summary = read(&format!("{folder}/SUMMARY.md"));
        let pages =
            summary.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for page in pages {
            assert!(
                listed.contains(&format!("\"{folder}/{page}\"")),
                "tests/common/pages.rs lacks {page}"
            );
        }
    }
}

#[test]
fn git_checks_out_plain_line_feeds() {
    let mut git = Command::new("git");
    git.args(["check-attr", "eol", "../../.ci/run"])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    // A copy that did not come from git has nothing to get wrong.
    if Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.git").exists() {
        assert!(git.output().unwrap().stdout.ends_with(b"eol: lf\n"));
    }
}

/// The number that each line has between `before` and `after`, if any.
fn numbers(text: &str, before: &str, after: &str) -> Vec<u32> {
    let number =
        |line: &str| line.rsplit_once(before)?.1.strip_suffix(after)?.parse().ok();
    text.lines().filter_map(number).collect()
}

#[test]
fn each_deck_keeps_to_the_minutes_of_the_guide() {
    let guide = read("book/src/teaching.md");
    let lectures = Vec::from_iter(guide.split("\n## Lecture ").skip(1));
    assert_eq!(lectures.len(), 10);
    for (number, lecture) in (1..).zip(lectures) {
        let rows = lecture
            .lines()
            .filter_map(|line| line.split('|').nth(1)?.trim().parse().ok());
        let minutes: Vec<u32> = rows.collect();
        assert_eq!(minutes.iter().sum::<u32>(), 50, "lecture {number}");
        assert_eq!(
            numbers(
                &read(&format!("book/slides/lecture-{number}.md")),
                "::: notes ",
                ""
            ),
            minutes,
            "lecture {number}"
        );
    }
}

#[test]
fn each_scheme_has_its_papers_marks_and_counts_its_proofs_rightly() {
    for paper in ["exam", "resit"] {
        let marks =
            numbers(&read(&format!("book/instructor/{paper}.md")), "**[", "]**");
        let scheme = read(&format!("book/instructor/{paper}-scheme.md"));
        let parts = Vec::from_iter(scheme.split("\n| (").skip(1));
        let worth = |part: &&str| numbers(part, "| ", " |").iter().sum::<u32>();
        assert_eq!(
            (marks.iter().sum::<u32>(), Vec::from_iter(parts.iter().map(worth))),
            (100, marks)
        );
        let total = |kind| {
            parts
                .iter()
                .filter(|part| part.split('|').next().unwrap().contains(kind))
                .map(worth)
                .sum::<u32>()
        };
        let (proof, unseen) = (total("proof"), total("unseen"));
        assert!(
            proof >= 50
                && scheme.contains(&format!("carry {proof} marks"))
                && scheme.contains(&format!("other parts carry {}.", 100 - proof))
        );
        assert!(scheme.contains(&format!("and carry {unseen}.")));
    }
}
