//! What the tests share: seeded properties, and running the examples. The book's pages are
//! this crate's doctests.

#[cfg(doctest)]
mod pages;
pub mod programs;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use cargo_metadata::Message;
use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The project's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The examples by name, freshly built. Only cargo knows where it puts them.
static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    // The same selection as `cargo test --workspace`, so nothing is compiled twice.
    let flags = "build --workspace --examples --profile=test --message-format=json";
    let built =
        Command::new(env!("CARGO")).args(flags.split(' ')).current_dir(root()).output();
    let built = built.unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let program = |message| match message {
        Message::CompilerArtifact(made) => {
            Some((made.target.name, made.executable?.into()))
        }
        _ => None,
    };
    Message::parse_stream(&built.stdout[..]).flatten().filter_map(program).collect()
});

/// Where the examples run and write: beside the test's own program.
fn playground() -> PathBuf {
    let folder = std::env::current_exe().unwrap().with_extension("scratch");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// An empty folder of this name.
pub fn scratch(name: &str) -> PathBuf {
    let folder = playground().join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The command for a line such as `solve nim 3 4 5`.
pub fn example(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(&PROGRAMS[words.next().unwrap()]);
    command.args(words).current_dir(playground());
    command
}

/// The command that runs a shell `script`, in which `"$@"` is the example in `line`.
#[cfg(unix)]
pub fn in_shell(script: &str, line: &str) -> Command {
    let (program, mut shell) = (example(line), Command::new("sh"));
    shell
        .args(["-c", script, "sh"])
        .arg(program.get_program())
        .args(program.get_args());
    shell.current_dir(playground());
    shell
}

/// Runs `command` to its end with `input` as all of its standard input.
pub fn finish(command: &mut Command, input: &[u8]) -> Output {
    let piped =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // The program may stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// What a command that must succeed prints.
pub fn printed(command: &mut Command) -> String {
    let output = finish(command, b"");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaint.is_empty(),
        "{command:?}: {complaint}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// What a line that must succeed prints.
pub fn answer(line: &str) -> String {
    printed(&mut example(line))
}

/// The message of a command that must be refused, without a panic.
pub fn complaint(command: &mut Command) -> String {
    let output = finish(command, b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "{command:?}: {} {message}",
        output.status
    );
    assert!(message.starts_with("error: "), "{command:?}: {message}");
    message
}

/// The message for a line that must be refused.
pub fn refusal(line: &str) -> String {
    complaint(&mut example(line))
}

/// Each ending of the line `start` is refused, with a message that has its cause.
pub fn assert_refusals(start: &str, endings_and_causes: &[(&str, &str)]) {
    for (ending, cause) in endings_and_causes {
        let message = refusal(&format!("{start} {ending}"));
        assert!(message.contains(cause), "{ending}: {message}");
    }
}

/// The text after `label: ` in a program's output.
pub fn fact<'a>(output: &'a str, label: &str) -> &'a str {
    let found =
        output.lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(": "));
    found.unwrap_or_else(|| panic!("no {label:?} in {output}"))
}

/// The numbers in the table row whose first cell is `name`.
pub fn numbers(output: &str, name: &str) -> Vec<f64> {
    let mut rows = output.lines().map(|line| line.split('|').skip(1).map(str::trim));
    let row = rows.find_map(|mut cells| (cells.next() == Some(name)).then_some(cells));
    row.unwrap_or_else(|| panic!("no {name:?} in {output}"))
        .filter_map(|cell| cell.parse().ok())
        .collect()
}

/// A PNG file's pixels, row by row, as red, green and blue.
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn read(file: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(frame.color_type.samples());
        let pixels = pixels.map(|pixel| [0, 1, 2].map(|i| pixel[i % pixel.len()]));
        Self { width: frame.width as usize, pixels: pixels.collect() }
    }
}

/// The least size of type in an SVG, in pixels when it is shown 345 wide.
pub fn lettering(svg: &str) -> f64 {
    let numbers = |key| {
        let after = svg.split(key).skip(1);
        after.map(|rest: &str| {
            rest.split(['"', ' ']).next().unwrap().parse::<f64>().unwrap()
        })
    };
    numbers("font-size=\"").fold(f64::MAX, f64::min) * 345.0
        / numbers("viewBox=\"0 0 ").sum::<f64>()
}

/// The numbers of a published table in the folder that `SUPERMEX_TABLES` names.
pub fn published(file: &str) -> Vec<u64> {
    let folder = std::env::var_os("SUPERMEX_TABLES").expect("SUPERMEX_TABLES is set");
    let text = std::fs::read_to_string(Path::new(&folder).join(file)).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let words =
        rows.flat_map(|row| row.split([',', ' '])).filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap()).collect()
}
