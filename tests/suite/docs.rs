//! Runs the examples in the README and the docs.
//!
//! A `console` block is a transcript: each `$ muster` line is run, and what follows it is its output,
//! with `...` for lines left out. A block whose fence names a file is saved for the commands below
//! it. Every `text`, `csv` or `toml` block must be a list, or house rules, that can be read.

use std::path::Path;

use crate::support::{Desk, army, files_ending, project, rules, text_of, total};

#[test]
fn examples_give_what_the_docs_show() {
    let mut pages = files_ending("docs", "md");
    pages.push(project("README.md"));
    for page in pages {
        let desk = Desk::new();
        let text = text_of(&page).replace("\r\n", "\n");
        for block in text.split("\n```").skip(1).step_by(2) {
            check_block(&desk, block);
        }
        check_links(&page, &text);
    }
}

fn check_block(desk: &Desk, block: &str) {
    let (fence, body) = block.split_once('\n').unwrap();
    let (language, file) = fence.split_once(' ').unwrap_or((fence, "example"));
    let quotes_an_example = file.starts_with("examples/");
    match language {
        "console" => check_transcript(desk, body),
        _ if quotes_an_example => {
            assert_eq!(desk.get(file).replace("\r\n", "\n").trim(), body, "{file}")
        }
        "toml" if !body.contains("unit]]") => drop(rules(body)),
        "text" | "csv" | "toml" if file == "example" => drop(army(body)),
        _ => {}
    }
    if !quotes_an_example {
        desk.put(file, body);
    }
}

fn check_links(page: &Path, text: &str) {
    for rest in text.split("](").skip(1) {
        let link = rest.split([')', '#']).next().unwrap();
        if !link.is_empty() && !link.contains("://") {
            let target = page.with_file_name(link);
            assert!(target.exists(), "{} links to {link}", page.display());
        }
    }
}

fn check_transcript(desk: &Desk, body: &str) {
    for exchange in format!("\n{body}").split("\n$ muster").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        // What follows a prompt is what the player typed.
        let prompts = shown
            .lines()
            .filter(|line| line.starts_with("Type ") || line.starts_with("Save over "));
        let typed: String = prompts
            .map(|line| format!("{}\n", line.rsplit(": ").next().unwrap()))
            .collect();
        let run = desk.pipe(command, &typed);
        assert!(
            run.code < 2 || shown.contains("error") || shown.contains("so far"),
            "muster{command}: {}",
            run.err
        );
        if !shown.trim().is_empty() {
            snapbox::assert_data_eq!(
                format!("{}\n", (run.out + &run.err).trim_end()),
                format!("{}\n", shown.trim_end())
            );
        }
    }
}

/// The line and its price, from a table row that starts with code and ends in a number.
fn priced_line(row: &str) -> Option<(&str, i64)> {
    let (line, rest) = row.strip_prefix("| `")?.split_once("` |")?;
    let last_cell = rest.trim_end_matches(['|', ' ']).rsplit('|').next()?;
    Some((line, last_cell.trim().parse().ok()?))
}

#[test]
fn lines_cost_what_the_page_on_lists_says() {
    let page = text_of(&project("docs/list-reference.md"));
    let rows: Vec<_> = page.lines().filter_map(priced_line).collect();
    assert!(rows.len() > 20);
    for (line, points) in rows {
        assert_eq!(total(&format!("Army: Test\n{line}")), points, "{line}");
    }
}
