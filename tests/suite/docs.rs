//! Runs the examples in the README and the docs.
//!
//! A `console` block is a transcript: each `$ muster` line is run, and what follows it is its output,
//! with `...` for lines left out. A block whose fence names a file is saved for the commands below
//! it. Every `text`, `csv` or `toml` block must be a list, or house rules, that can be read.

use muster_roll::{Army, Rules};

use crate::support::{Desk, files_in, root};

#[test]
fn examples_give_what_the_docs_show() {
    let pages = files_in("docs")
        .into_iter()
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    for page in pages.chain([root().join("README.md")]) {
        let (desk, text) = (
            Desk::new(),
            std::fs::read_to_string(&page)
                .unwrap()
                .replace("\r\n", "\n"),
        );
        for block in text.split("\n```").skip(1).step_by(2) {
            let (fence, body) = block.split_once('\n').unwrap();
            let (language, file) = fence.split_once(' ').unwrap_or((fence, "example"));
            match language {
                "console" => transcript(&desk, body),
                _ if file.starts_with("examples/") => {
                    assert_eq!(desk.get(file).replace("\r\n", "\n").trim(), body, "{file}")
                }
                "toml" if !body.contains("unit]]") => drop(
                    Rules::with_house_rules(body)
                        .unwrap_or_else(|error| panic!("{error} in\n{body}")),
                ),
                "text" | "csv" | "toml" if file == "example" => drop(
                    Army::read(body, &Rules::manx())
                        .unwrap_or_else(|error| panic!("{error} in\n{body}")),
                ),
                _ => {}
            }
            if !file.starts_with("examples/") {
                desk.put(file, body);
            }
        }
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.is_empty() && !link.contains("://"))
        {
            assert!(
                page.with_file_name(link).exists(),
                "{} links to {link}",
                page.display()
            );
        }
    }
}

fn transcript(desk: &Desk, body: &str) {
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

/// Each table row that ends in a number is a line and its price.
#[test]
fn lines_cost_what_the_page_on_lists_says() {
    let page = std::fs::read_to_string(root().join("docs/list-reference.md")).unwrap();
    let rows = page.lines().filter_map(|row| {
        let (line, rest) = row.strip_prefix("| `")?.split_once("` |")?;
        Some((
            line,
            rest.trim_end_matches(['|', ' '])
                .rsplit('|')
                .next()?
                .trim()
                .parse::<i64>()
                .ok()?,
        ))
    });
    let checked = rows
        .inspect(|&(line, points)| {
            assert_eq!(
                crate::support::total(&format!("Army: Test\n{line}")),
                points,
                "{line}"
            )
        })
        .count();
    assert!(checked > 20);
}
