//! An example runs only when its result may have changed.

use supermex_book::Edition;

use crate::common::{Project, assert_has, figure};

/// The arguments of each run that one more pass over the book needs.
fn runs(project: &Project) -> Vec<String> {
    project.with(Edition::Student, |b| b.slides(None, true)).ok();
    let mut runs = std::mem::take(&mut *project.runs.lock().unwrap());
    runs.sort();
    runs
}

#[test]
fn each_command_runs_once_for_each_version_of_its_program() {
    let chapter = "{{#run demo a}}\n{{#value demo  'a' | winners}}\n".to_owned()
        + &figure("f", "b");
    let project = Project::new(&chapter);
    assert_eq!(runs(&project), ["a", "b"]);

    project.write("book/src/nim.md", format!("New words.\n{chapter}"));
    project.write("programs/demo", "the first version");
    assert_eq!(runs(&project), [""; 0]);

    project.write("book/src/pass.md", "{{#run demo a | input quit}}");
    assert_eq!(runs(&project), ["a"]);

    project.write("programs/demo", "the second version");
    assert_eq!(runs(&project), ["a", "a", "b"]);
}

#[test]
fn a_failure_is_not_remembered() {
    let project = Project::new("{{#run demo --fail}}");
    assert_eq!([runs(&project), runs(&project)], [["--fail"]; 2]);
}

#[test]
fn a_run_sees_the_current_content_of_a_file_that_it_names() {
    let project = Project::new("{{#run demo book/cells.csv}}");
    for cells in ["0,1,1", "2,3,5"] {
        project.write("book/cells.csv", cells);
        project.build(Edition::Student);
        assert_has(&project.page("nim"), &[cells]);
    }
}
