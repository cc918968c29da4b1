//! `--help`, the manual and shell completions.

use crate::support::Desk;

/// The name and the first line of the summary of each command that a help page lists.
fn listed_commands(help: &str) -> Vec<(&str, &str)> {
    let Some((_, rest)) = help.split_once("Commands:\n") else {
        return Vec::new();
    };
    rest.lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   ") && !line.starts_with("  help"))
        .map(|line| line.trim().split_once(' ').unwrap())
        .collect()
}

/// Checks the help of a command such as " play skirmish", and of all those under it.
fn check_help(desk: &Desk, command: &str, summary: &str, manual: &str) {
    let help = desk.run(&format!("{command} --help")).out;
    assert!(help.starts_with(summary.trim()), "{command}");
    let example = help.trim_end().lines().last().unwrap();
    assert!(
        example.starts_with(&format!("  muster{command} ")),
        "{help}"
    );
    assert!(manual.contains(&format!("muster{command}")), "{command}");
    for (name, summary) in listed_commands(&help) {
        check_help(desk, &format!("{command} {name}"), summary, manual);
    }
}

#[test]
fn every_help_ends_with_an_example() {
    let desk = Desk::new();
    let manual = desk.run("man").out.replace('\\', "");
    check_help(&desk, "", "", &manual);
    let alone = desk.run("");
    assert!(alone.code == 0 && alone.out.contains("muster new army.txt"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let completions = desk.run(&format!("completions {shell}")).out;
        assert!(completions.contains("hide-points"));
    }
}
