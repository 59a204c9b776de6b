//! The instructor's edition has everything, and the student's none of what is private.

use supermex_book::Edition;

use crate::common::{Project, assert_has, assert_lacks, exercise, figure};

/// Each is in one private place only: a text, a formula, a file's name or content.
const SECRETS: [&str; 15] = [
    "boxdrill",
    "boxlemma",
    "keyanswer",
    "boxword",
    "boxfigure",
    "boxpixels",
    "boxwidget",
    "keyword42",
    "keyfigure",
    "keypixels",
    "31415926",
    "examtitle",
    "examword",
    "examfigure",
    "examanswer",
];

fn course() -> Project {
    let chapter = [
        "# Nim\n\n::: instructor\nboxword [@private]\n\n{{#drill demo --json boxdrill}}\n\n\
         ::: lemma private\nboxlemma\n:::\n::: widget boxwidget\n",
        &figure("boxfigure", "boxpixels"),
        ":::\n:::\n",
        &exercise(
            "closed",
            &format!(
                " instructor\n{{{{#check demo --json keyanswer}}}}\nkeyword42 $31415926$\n{}",
                figure("keyfigure", "keypixels")
            ),
        ),
        &exercise("open", "\n{{#check demo --json openbox}}\nopenanswer"),
        &figure("shared", ""),
    ];
    let project = Project::new(&chapter.concat());
    project.write("book/src/pass.md", "# Guide\n\n{{#exercises}}\n");
    project.write("book/widgets/boxwidget.js", "");
    project.write("book/instructor/SUMMARY.md", "- [examtitle](exam.md)\n");
    let question = exercise("question", "\nexamanswer");
    let exam = "# Exam\n\nexamword [@shared] [Nim](../src/nim.md)\n";
    project.write(
        "book/instructor/exam.md",
        [exam, &figure("examfigure", ""), &question].concat(),
    );
    project
}

#[test]
fn nothing_private_reaches_students_even_after_an_instructors_build() {
    let project = course();
    project.build(Edition::Instructor);
    let full = project.everything("target/book-instructor");
    assert_eq!(SECRETS.map(|secret| full.contains(secret)), [true; 15]);

    // Even what plain mdbook left in the source folder must go.
    project.write("book/src/generated/boxfigure.png", "boxpixels");
    project.build(Edition::Student);
    let site = project.everything("target/book");
    assert_has(
        &site,
        &["searchindex", "print.html", "openanswer", "openbox", "shared.png"],
    );
    assert_lacks(&site, &SECRETS);
    assert_lacks(&site, &["exam.html", "For instructors", "solution-closed"]);

    project.with(Edition::Instructor, |b| b.slides(None, true)).unwrap();
    project.with(Edition::Student, |b| b.slides(None, true)).unwrap();
    assert_eq!(project.names("target/slides"), ["01-1-shared.png"]);
}

#[test]
fn numbers_are_the_same_in_both_editions() {
    let project = course();
    for (edition, site) in
        [(Edition::Student, "book"), (Edition::Instructor, "book-instructor")]
    {
        project.build(edition);
        let page = project.read(&format!("target/{site}/nim.html"));
        assert_has(
            page.split_once("id=\"figure-shared\"").unwrap().1,
            &["Figure 1.1."],
        );
        let guide = project.read(&format!("target/{site}/pass.html"));
        let (closed, open) = guide.split_once(">1.2<").unwrap();
        assert_has(closed, &[">1.1<", "medium", "find the flaw", "<td>no</td>"]);
        assert_has(open, &["<td>yes</td>"]);
    }
}

#[test]
fn the_shared_text_may_not_point_at_what_is_private() {
    let project = course();
    project.write("book/src/intro.md", "[@keyfigure]\n[the exam](exam.md)\n");
    project.build(Edition::Instructor);
    let error = project.with(Edition::Student, |builder| builder.build()).unwrap_err();
    assert_has(&error.to_string(), &["intro.md:1: nothing", "intro.md:2: dead link"]);
}

#[test]
fn an_answer_box_outside_a_solution_is_refused() {
    let stray = exercise("closed", " instructor\nSecret.")
        .replace("Why?", "{{#check demo --json key}}");
    let error = Project::new(&stray).with(Edition::Student, |builder| builder.build());
    assert_has(&error.unwrap_err().to_string(), &["nim.md:2", "inside a solution"]);
}
