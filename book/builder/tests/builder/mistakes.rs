//! Each kind of mistake fails the build, and is reported with its file and line.

use supermex_book::{Builder, Edition};

use crate::common::{Project, assert_has, exercise, figure};

fn failure(project: &Project) -> String {
    let built = project.with(Edition::Student, |builder| builder.build());
    format!("{:#}", built.expect_err("the build should fail"))
}

/// Each text, put at line 4, is the one mistake in its book.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let project = Project::new("");
    project.write("src/open.rs", "// ANCHOR: open\nfn open() {}\n");
    for (text, message) in cases {
        project
            .write("book/src/nim.md", format!("# Nim\n\nA line with $x$.\n{text}\n"));
        let failure = failure(&project);
        assert!(failure.starts_with("book/src/nim.md:4: "), "{text}\n{failure}");
        assert_has(&failure, &[message]);
    }
}

#[test]
fn a_missing_listing() {
    assert_refused(&[
        ("{{#listing src/none.rs}}", "cannot read src/none.rs"),
        ("{{#listing src/open.rs:ope}}", "no anchor `ope`"),
        ("{{#listing src/open.rs:open}}", "no `ANCHOR_END: open`"),
    ]);
}

#[test]
fn a_missing_or_incomplete_figure() {
    let figure = figure("dots", "");
    assert_refused(&[
        (&figure.replace("sheet.png", "other.png"), "did not draw figures/other.png"),
        (&figure.replace("sheet.png", "lone.gif"), "did not draw figures/lone.png"),
        (&figure.replace("sheet.png", "sheet.svg"), ".png or .gif"),
        (&figure.replace("alt: ", ""), "must begin with `alt: `"),
        (&figure.replace("A sheet.", ""), "needs a caption"),
    ]);
}

#[test]
fn output_that_is_not_there() {
    assert_refused(&[
        ("{{#table demo | Value}}", "no table has the title `Value`"),
        ("{{#value demo | winner}}", "no line begins `winner: `"),
        ("${{#value demo | winner}}$", "no line begins `winner: `"),
        ("{{#value demo | Values | 3 | value}}", "no row `3`"),
        ("{{#value demo | Values | 1 | size}}", "no column `size`"),
        ("{{#expect demo | winners: 7}}", "`winners: 7` is not there"),
        ("{{#run demo --fail}}", "`cargo run --example demo -- --fail`: no such flag"),
        ("{{#run dmeo}}", "no such example"),
    ]);
}

#[test]
fn a_missing_reference() {
    assert_refused(&[
        ("[@bouton]", "named `bouton`"),
        ("[@ch:chomp]", "named `ch:chomp`"),
    ]);
}

#[test]
fn a_name_used_twice() {
    let project = Project::new(&format!("::: lemma dots\n:::\n{}", figure("dots", "")));
    let message = "book/src/nim.md:3: the name `dots` is taken by book/src/nim.md:1";
    assert_eq!(failure(&project), message);
}

#[test]
fn a_dead_link() {
    assert_refused(&[
        ("[a](chomp.md)", "has no chomp.md"),
        ("[a](pass.md#two-cells)", "pass.md has no #two-cells"),
        ("[a](#one-cell)", "nim.md has no #one-cell"),
        ("![a](photo.png)", "has no photo.png"),
        ("[a](../../book.toml)", "has no ../../book.toml"),
        ("[a](<chomp.md>)", "has no chomp.md"),
        ("<a href=\"pass.html#none\">a</a>", "pass.html has no #none"),
    ]);
    assert_has(
        &failure(&Project::new("[a]\n\n[a]: chomp.md")),
        &["nim.md:3: dead link"],
    );
}

#[test]
fn a_bad_directive() {
    assert_refused(&[
        ("{{#include src/open.rs}}", "unknown directive `include`"),
        ("{{#value demo}}", "`value` takes"),
        ("{{#run demo | tail 3}}", "not `tail 3`"),
        ("{{#run demo \"3 4}}", "quotation mark"),
        ("{{#run demo}", "never closed by `}}`"),
    ]);
}

#[test]
fn a_bad_block() {
    let exercise = exercise("spot", "\nSo.");
    assert_refused(&[
        ("::: theorum bouton\n:::", "unknown block `theorum`"),
        ("::: theorem\n:::", "needs a name"),
        ("::: theorem bouton\n::: proof\n:::", "never closed"),
        (":::", "closes no block"),
        ("```rust", "never closed"),
        ("::: hint\n:::", "inside an exercise"),
        ("::: solution instructors\n:::", "not `instructors`"),
        ("::: widget nim heaps\n:::", "`key=value`"),
        (&exercise.replace("::: hint", "::: try"), "needs a hint"),
        (&exercise.replace("::: solution", "::: try"), "exactly one solution"),
        (&exercise.replace(" 2 ", " 4 "), "1, 2 or 3"),
        (&exercise.replace("flaw", "essay"), "not `essay`"),
    ]);
}

#[test]
fn a_bad_formula() {
    assert_refused(&[
        (r"$\maxx S$", r"\maxx"),
        ("$$\nx^{2\n$$", "bad formula `x^{2`"),
        ("$50% x$", "bad formula"),
        ("$x\n\nand $y$", "never closed by `$`"),
    ]);
}

#[test]
fn all_mistakes_are_told_at_once_and_the_last_site_is_kept() {
    let project = Project::new("# Nim\n\nAll is well.\n");
    project.build(Edition::Student);
    project
        .write("book/src/nim.md", "$$\nx\n$$ [@a]\n::: b\n:::\n{{#value demo | c}}\n");
    project.write("book/src/pass.md", exercise("spot", "\n$\\oops$"));
    let places = ["nim.md:3: ", "nim.md:4: ", "nim.md:6: ", "pass.md:7: "];
    assert_has(&failure(&project), &places);
    assert_has(&project.page("nim"), &["All is well."]);
}

#[test]
fn an_unused_anchor_fails_only_a_strict_build() {
    let project =
        Project::new("::: instructor\n{{#listing examples/a.rs:used}}\n:::\n");
    let anchored =
        |name| format!("// ANCHOR: {name}\nfn f() {{}}\n// ANCHOR_END: {name}\n");
    project.write("examples/a.rs", anchored("used") + &anchored("spare"));
    project.build(Edition::Student);
    let strict =
        project.with(Edition::Student, |b| Builder { strict: true, ..b }.build());
    let message = "examples/a.rs:4: no page uses the anchor `spare`";
    assert_eq!(strict.unwrap_err().to_string(), message);
}

#[test]
fn a_block_that_markdown_would_show_as_text_is_not_published() {
    for before in ["> ", "- ", "1. ", "Then ", "<div>", "    code\n    "] {
        let project = Project::new(&format!("# Nim\n\n{before}::: instructor\n"));
        assert_has(&failure(&project), &["nim.md:3: `:::` must begin its line"]);
    }
}

#[test]
fn unbalanced_html_fails_only_a_strict_build_and_keeps_the_last_site() {
    let project = Project::new("# Nim\n\n<div>\n\nFirst.\n");
    project.build(Edition::Student);
    project.write("book/src/nim.md", "# Nim\n\n<div>\n\nSecond.\n");
    let strict =
        project.with(Edition::Student, |b| Builder { strict: true, ..b }.build());
    assert_has(&strict.unwrap_err().to_string(), &["div", "nim.md"]);
    assert_has(&project.page("nim"), &["First."]);
}
