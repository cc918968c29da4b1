//! Text lists. Each choice of each question must change the list, and settle that question.

#![no_main]

use muster_fuzz::read;
use muster_roll::{Choice, Error, Format, Question};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(error) = read(bytes, Some(Format::Text)) else {
        return;
    };
    // A choice is applied to text, so a list in any other encoding is only read.
    let Some(list) = str::from_utf8(bytes)
        .ok()
        .filter(|list| !list.contains('\0'))
    else {
        return;
    };
    for question in error.questions() {
        for choice in question.choices() {
            check_choice(list, question, choice);
        }
    }
});

fn check_choice(list: &str, question: &Question, choice: &Choice) {
    let answered = choice.apply(list);
    assert_ne!(answered, list, "{}", choice.label());
    let after = read(answered.as_bytes(), Some(Format::Text));
    let lines: Vec<usize> = question
        .lines()
        .iter()
        .map(|&line| moved(line, choice))
        .collect();
    let is_same =
        |again: &Question| again.message() == question.message() && again.lines() == lines;
    let is_asked_again = after.iter().flat_map(Error::questions).any(is_same);
    assert!(
        !is_asked_again || is_about_a_repeated_word(question, list),
        "{}: {}",
        question.message(),
        choice.label()
    );
}

/// In `Husars, Husars` a choice settles one word, and the other is rightly asked about next.
fn is_about_a_repeated_word(question: &Question, list: &str) -> bool {
    let cited = question.message().split('`').nth(1);
    let repeats_it = |line: &str| {
        let words = line.split(|c: char| !c.is_alphabetic());
        words.filter(|&word| Some(word) == cited).count() > 1
    };
    list.lines().any(repeats_it)
}

/// The number that a line has once the choice is taken.
fn moved(line: usize, choice: &Choice) -> usize {
    let above = choice.edits().iter().filter(|edit| edit.line() <= line);
    let added: usize = above.map(|edit| edit.text().matches('\n').count()).sum();
    line + added
}
