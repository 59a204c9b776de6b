//! The `solve` command: its format, its spellings, its answers and its refusals.

use std::collections::HashSet;
use std::fmt::Debug;
use std::process::Stdio;

use common::{answer, assert_refusals, complaint, example, finish, printed, refusal};
use proptest::prelude::*;
use supermex::games::aces::{Aces, Board};
use supermex::games::{Chomp, Nim, Octal, Pass, WithPass};
use supermex::{Game, Outcome, Search};

const HUGE: u64 = 1_000_000_000_000_000_000;

/// What each listed move leaves.
fn leaves(output: &str) -> Vec<&str> {
    let moves = output.lines().filter_map(|line| line.strip_prefix("-> "));
    moves.map(|line| line.split("  ").next().unwrap()).collect()
}

fn value(output: &str) -> Option<u64> {
    Some(output.lines().nth(1)?.strip_prefix("Grundy value: ")?.parse().unwrap())
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn heaps(text: &str) -> Vec<u64> {
    let mut heaps = numbers(text);
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable_by(|a, b| b.cmp(a));
    heaps
}

/// Compares all that `solve` says with a search of the rules.
fn agrees_with_search<G: Game<Position: Debug>>(
    game: G,
    name: &str,
    text: &str,
    with_pass: bool,
    read: impl Fn(&str) -> G::Position,
) {
    let (flag, pass) =
        if with_pass { ("--pass", Pass::Unused) } else { ("", Pass::Used) };
    let output = answer(&format!("solve {name} {text} {flag}"));
    let (mut search, start) = (Search::new(WithPass(game)), (read(text), pass));
    assert!(
        output.starts_with(&format!("{}-position", search.outcome(&start).unwrap()))
    );
    assert_eq!(value(&output), Some(search.grundy(&start).unwrap().0), "{output}");

    let after = |left| {
        if left == "pass" { (read(text), Pass::Used) } else { (read(left), pass) }
    };
    let listed: Vec<_> = leaves(&output).into_iter().map(after).collect();
    let expected = search.winning_moves(&start).unwrap();
    assert_eq!(listed.len(), expected.len(), "{output}");
    assert_eq!(HashSet::<_>::from_iter(listed), HashSet::from_iter(expected));
    for left in leaves(&output).into_iter().filter(|&left| left != "pass").take(2) {
        assert!(
            answer(&format!("solve {name} {left} {flag}")).starts_with("P-position")
        );
    }
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn nim_agrees_with_search(text in "[0-7]( [0-7]){0,3}", pass: bool) {
        agrees_with_search(Nim, "nim", &text, pass, numbers);
    }

    #[test]
    fn chomp_agrees_with_search(mut rows in prop::collection::vec(0..7u64, 1..5), pass: bool) {
        rows.sort_unstable_by(|a, b| b.cmp(a));
        rows[0] += 1;
        let text = rows.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        agrees_with_search(Chomp, "chomp", &text, pass, numbers);
    }

    #[test]
    fn octal_games_agree_with_search(
        name in "kayles|dawsons-kayles|subtract:[1-4],[2-5]|[04]\\.[0-7]{1,3}",
        text in "[0-8]( [0-6]){0,2}",
        pass: bool,
    ) {
        agrees_with_search(name.parse::<Octal>()?, &name, &text, pass, heaps);
    }

    #[test]
    fn aces_agrees_with_search(text in "[JQKA.]{1,4}(/[JQKA.]{1,4})?(@[QK])?", mandatory: bool, pass: bool) {
        let (rules, name) = if mandatory { (Aces::MandatoryBurn, "aces --mandatory") } else { (Aces::OptionalBurn, "aces") };
        agrees_with_search(rules, name, &text, pass, |text| text.parse::<Board>().unwrap());
    }

    #[test]
    fn any_text_is_answered_or_refused(
        name in "nim|chomp|aces|kayles|[0-9.:k]{0,4}",
        text in "([0-9]?[ ,()K./@é-]){0,4}",
    ) {
        let output = finish(example("solve").args(["--", &name, &text]), b"");
        let (said, complained) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
        match output.status.code() {
            Some(0) => prop_assert!(said[1..].starts_with("-position") && complained.is_empty()),
            code => prop_assert!(code == Some(1) && said.is_empty() && complained.lines().count() == 1),
        }
    }
}

#[test]
fn with_no_arguments_it_solves_three_four_five() {
    let output = answer("solve");
    let lines: Vec<&str> = output.lines().collect();
    assert!(
        lines[0].starts_with("N-position")
            && lines[0].contains("last player to move wins")
    );
    assert_eq!(lines[1..], ["Grundy value: 2", "-> 1 4 5  take 2 from heap 1"]);
}

#[test]
fn spellings_agree() {
    let solve = |words: &[&str]| printed(example("solve").args(words));
    for position in ["3,4,5", "(3, 4, 5)", "3 4 5"] {
        assert_eq!(solve(&["NIM", position]), answer("solve nim 3 4 5"));
    }
    for name in ["0.77", ".77", "·77", "0.770", "Kayles"] {
        assert_eq!(solve(&[name, "5,3,1"]), answer("solve kayles 5 3 1"));
    }
    assert_eq!(solve(&["Dawson's Kayles", "9"]), answer("solve 0.07 9"));
    assert_eq!(solve(&["Aces", "qk.kk/aj@q"]), answer("solve aces QK.KK/AJ@Q"));
}

#[test]
fn bad_input_is_refused_with_the_reason() {
    assert_refusals(
        "solve",
        &[
            ("77 5", "0.77"),
            ("0.8 5", "0 to 7"),
            ("1.7 5", "0 or 4"),
            ("kales 5", "not a game"),
            ("nim", "missing"),
            ("nim 3 -4", "negative"),
            ("nim 3 four", "not a whole number"),
            ("nim 18446744073709551616", "64 bits"),
            ("nim 1 199999 200000 --pass", "at most 131071"),
            ("nim 3 --mandatory", "for aces"),
            ("chomp 2 3", "cannot grow"),
            ("chomp 0", "poisoned"),
            ("kayles 1000000000000 --pass", "budget"),
            ("aces QX", "not a card"),
        ],
    );
    assert!(complaint(example("solve nim").args(["1"; 1001])).contains("at most 1000"));
    let block = ["KKKKKKKKK"; 9].join("/");
    assert!(refusal(&format!("solve aces {block} --mandatory")).contains("budget"));
}

/// Positions from Puleo's "First steps on strategy".
#[test]
fn the_strips_of_the_strategy_notes_have_their_right_values() {
    assert_eq!(value(&answer("solve kayles 3")), Some(3));

    let sum = answer("solve kayles 5 3 1");
    assert_eq!(value(&sum), Some(6));
    assert!(sum.ends_with("6\n-> 3 1 3 1  take card 4 from strip 1\n"), "{sum}");
    assert!(answer("solve kayles 4 3 1").starts_with("N-position"));

    assert_eq!(leaves(&answer("solve kayles 2 2 1")), ["2 2"]);
}

#[test]
fn a_move_must_be_legal_to_be_listed() {
    assert_eq!(leaves(&answer("solve subtract:2,3 4")), ["1"]);
}

#[test]
fn nim_takes_heaps_of_64_bits() {
    let output = answer(&format!("solve nim {} 1", u64::MAX));
    assert_eq!((value(&output), leaves(&output)), (Some(u64::MAX - 1), vec!["1 1"]));
    // With a pass, the P-positions of two heaps are 2k − 1 and 2k.
    let output = answer(&format!("solve nim {} {HUGE} --pass", u64::MAX));
    assert_eq!(leaves(&output), [format!("{} {HUGE}", HUGE - 1)]);
}

#[test]
fn a_huge_strip_gets_a_short_list_of_true_moves() {
    let output = answer(&format!("solve kayles {HUGE}"));
    assert_eq!(leaves(&output).len(), 10);
    assert!(output.lines().last().unwrap().contains("more winning moves"));
    for left in leaves(&output) {
        assert!(matches!(HUGE - numbers(left).iter().sum::<u64>(), 1 | 2));
        assert!(answer(&format!("solve kayles {left}")).starts_with("P-position"));
    }
}

#[test]
fn three_heaps_with_a_pass_agree_with_search_in_any_order() {
    let mut search = Search::new(WithPass(Nim));
    for text in ["29 11 23", "0 17 30 0 8", "12 12 12", "4 6 9"] {
        let start = (numbers(text), Pass::Unused);
        let winning = search.winning_moves(&start).unwrap().into_iter();
        let expected: Vec<_> =
            winning.filter(|to| to.1 == Pass::Unused).map(|to| to.0).collect();
        let output = answer(&format!("solve nim {text} --pass"));
        assert_eq!(
            leaves(&output).into_iter().map(numbers).collect::<Vec<_>>(),
            expected
        );
        assert_eq!(output.starts_with('P'), search.outcome(&start) == Ok(Outcome::P));
    }
}

#[test]
fn long_bars_of_chomp_are_solved() {
    // Two rows are P exactly when the top one is longer by one.
    assert_eq!(leaves(&answer("solve chomp 5000 3000 0 0")), ["3001 3000 0 0"]);
    // A full bar is N, by strategy stealing.
    let output = answer("solve chomp 2000 2000 2000");
    assert!(
        answer(&format!("solve chomp {}", leaves(&output)[0]))
            .starts_with("P-position")
    );
}

#[test]
fn hundreds_of_cards_in_strips_are_solved() {
    // The Aces mirror each other, and one King is left over.
    let (aces, kings) = ("A".repeat(150), "K".repeat(100));
    let output = answer(&format!("solve aces {aces}Q{aces}{kings}.{kings}.K@K"));
    assert!(leaves(&output).contains(&&*format!("{aces}Q{aces}{kings}.{kings}..@K")));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for line in ["solve", "play"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            example(line).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn the_first_line_says_what_was_read() {
    for (arguments, read) in [
        ("kayles 1,500", "kayles 1 500 ("),
        ("nim 3 4 5 --pass 2", "nim 3 4 5 2 with one pass"),
        ("subtract:1 3 4 20", "subtract:1 3 4 20 ("),
        ("chomp 3x2", "chomp 2 2 2 ("),
        ("aces qk --mandatory", "aces --mandatory QK ("),
    ] {
        let output = answer(&format!("solve {arguments}"));
        assert!(output.lines().next().unwrap().contains(read), "{output}");
    }
    for line in [
        "solve kayles 1,500",
        "play nim 1,500",
        "solve subtract:1,500 9",
        "nim_sum 1,500",
    ] {
        assert!(answer(line).contains("write 1500"), "{line}");
    }
    assert!(!answer("solve nim 1,50,500").contains("Note"));
}

#[test]
fn a_bar_in_square_brackets_is_told_of_columns() {
    let rows = answer("solve chomp [1,1,0]");
    assert!(
        rows.starts_with("N-") && rows.lines().last().unwrap().contains("--columns")
    );
    assert!(refusal("solve chomp [1,0,2]").contains("--columns"));
    assert!(answer("solve chomp [1,1,0] --columns").starts_with("P-position"));
    // The bar (3, 3, 3) is won by leaving (3, 1, 1).
    assert_eq!(leaves(&answer("solve chomp [3,0,0] --columns")), ["[1,0,2]"]);
}

#[test]
fn the_loose_pass_needs_only_tokens() {
    let strict = answer("solve subtract:2,12,14 3 --pass");
    assert!(strict.starts_with("N-") && strict.contains("while a move is left"));
    assert!(
        strict.contains("--loose-pass")
            && !answer("solve kayles 3 --pass").contains("Note")
    );
    let loose =
        |heap| value(&answer(&format!("solve subtract:2,12,14 {heap} --loose-pass")));
    // By the mex: heap 1 can only pass, to a heap of value 0, and so on.
    let expected = [0, 1, 2, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 3, 4, 2];
    assert_eq!(Vec::from_iter((0..16).map(loose)), expected.map(Some));
    assert!(
        answer("play subtract:2 1 --loose-pass --second")
            .ends_with("I pass.\n\nYou cannot move. I win.\n")
    );
}

#[test]
fn a_long_but_thin_position_is_answered() {
    let move_is_to_p = |line: &str, flag: &str| {
        let (game, output) =
            (line.split(' ').next().unwrap(), answer(&format!("solve {line} {flag}")));
        assert!(
            answer(&format!("solve {game} {} {flag}", leaves(&output)[0]))
                .starts_with("P-")
        );
    };
    move_is_to_p(&format!("nim 5 131065 {HUGE}"), "--pass");
    move_is_to_p(&format!("nim 5 131071 {HUGE}"), "--pass");
    move_is_to_p("nim 1 1 1 10000", "--pass");
    move_is_to_p("chomp 100x3", "");
    move_is_to_p(&format!("chomp {HUGE} 3 2 2 1"), "--pass");
    assert!(answer("solve chomp 200000 199999").starts_with("P-"));
}

#[test]
fn a_deal_of_36_cards_gets_its_values_and_a_move() {
    let output =
        answer("solve aces KJKAQK/KAAJAQ/AAQKKJ/AJQAKA/JAJKAQ/QQJQQA --mandatory");
    assert!(
        output.starts_with("N-")
            && common::fact(&output, "Rank values").starts_with("A=1 ")
    );
    assert!(
        answer(&format!("solve aces {} --mandatory", leaves(&output)[0]))
            .starts_with("P-")
    );

    let output =
        answer(&format!("solve aces A{} --mandatory", ["JJJJJJJJ"; 8].join("/")));
    assert!(
        output.contains("A=1 K=0 Q=0 J=?") && output.contains("may be other"),
        "{output}"
    );
}
