//! Hands a sheet's rows to the builder, each in its formation.

use super::body::{Body, BodyRow, Holds, Named, TableFacts};
use super::cautions::{cautions, counts_troops};
use super::cell::{Cell, for_the_check};
use super::content::{Content, Sorter};
use super::lost_merges::LostMerges;
use super::paths::gather;
use super::stack::is_only_an_arm;
use super::unread;
use crate::base::diagnostic::{Code, Problem, Span};
use crate::base::english::{cite, counted, ranges};
use crate::base::hint::Hint;
use crate::list::builder::Builder;
use crate::list::keys::columns::Measure;
use crate::notation::doubt::Doubt;
use crate::notation::facts::{Heading, Purchase, Value};
use crate::notation::line::{Reader, without_comment};
use crate::plain;
use crate::roster::{Assumed, Assumption, FormationCell, Level, Origin};

pub fn read(mut body: Body, reader: Reader, builder: &mut Builder) -> Result<(), Problem> {
    for (span, note) in std::mem::take(&mut body.notes) {
        builder.note(span, note);
    }
    for remark in std::mem::take(&mut body.remarks) {
        builder.note_on_whole(remark);
    }
    for caution in cautions(&body, reader) {
        builder.note_on_whole(caution);
    }
    for &heading in &body.columns_of_numbers {
        if counts_troops(reader, heading) {
            builder.doubt(heading, vec![unpriced_column(heading)]);
        }
    }
    if let Some(sieve) = builder.sieve {
        body.aspects
            .drain(..)
            .for_each(|aspect| sieve.see_column(aspect));
    }
    let is_wanted = |row: &BodyRow| builder.may_want(&row.labels, row.nation(reader.text));
    let rows = gather(std::mem::take(&mut body.rows), reader.text, is_wanted);
    builder.is_partial |= body.only_visible && rows.iter().any(|row| row.is_hidden);
    let arm_of = |table: &TableFacts| {
        let arm = table
            .arm
            .filter(|arm| is_only_an_arm(arm.text(reader.text)))?;
        Some(reader.heading(&reader.wording(arm)))
    };
    let mut sheet = RowReader {
        body: &body,
        arms: body.tables.iter().map(arm_of).collect(),
        table: 0,
        reader,
        outside: builder.depth(),
        builder,
        by_column: Vec::new(),
        by_row: Vec::new(),
        has_troops: false,
        is_under_arm: false,
        hidden: Vec::new(),
        lost_merges: LostMerges::default(),
    };
    for row in rows {
        sheet.row(row)?;
    }
    sheet.finish();
    Ok(())
}

struct RowReader<'a, 'b> {
    body: &'a Body,
    /// For each table, the arm that it gives to its rows.
    arms: Vec<Option<Heading>>,
    /// That of the last row.
    table: usize,
    reader: Reader<'a>,
    builder: &'a mut Builder<'b>,
    /// How many formations were open before the sheet began, as around a table in a text list.
    outside: usize,
    /// The formations that are open: those from columns, and inside them those from heading rows.
    by_column: Vec<Named>,
    by_row: Vec<Option<Level>>,
    /// Troops have come since the last heading row.
    has_troops: bool,
    /// That row names troops of one arm, as `Foot Guards` does.
    is_under_arm: bool,
    /// The numbers of the hidden rows that would buy something.
    hidden: Vec<usize>,
    lost_merges: LostMerges,
}

impl RowReader<'_, '_> {
    fn row(&mut self, row: BodyRow) -> Result<(), Problem> {
        let text = self.reader.text;
        let nation = row.nation(text);
        self.enter_table(row.table);
        let (mut cells, is_banner) = match row.holds {
            Holds::Default(value) => {
                self.builder.default(value, self.reader.defaults(value));
                return Ok(());
            }
            Holds::Banner(cell) => (vec![cell], true),
            Holds::Cells(cells) => (cells, false),
        };
        let is_left_out = row.is_hidden && self.body.only_visible;
        let fault = cells.iter().find_map(|cell| cell.fault(text));
        let notes: Vec<String> = cells
            .iter()
            .filter_map(|cell| cell.remark(self.builder.source))
            .collect();
        let span = cells.iter().map(|cell| cell.span).reduce(Span::join);
        cells.retain(|cell| cell.is_read(text));
        let content = match fault {
            Some(fault) => Err(fault.into()),
            None if cells.is_empty() && is_left_out => return Ok(()),
            None if cells.is_empty() => return self.follow_columns(row.path),
            None => self.sorter().content(&cells, is_banner),
        };
        let span = cells
            .iter()
            .map(|cell| cell.span)
            .reduce(Span::join)
            .or(span)
            .unwrap_or_default();
        if let Ok(Content::Heading(mut heading)) = content {
            // A workbook's filter hides headings too, but they still say what is under them.
            if row.is_hidden && heading.commander.is_some() {
                self.hidden.push(row.number);
            }
            heading.commander.take_if(|_| is_left_out);
            self.follow_columns(row.path)?;
            self.builder.labels = row.labels;
            self.builder.cells = for_the_check(cells.iter().filter(|cell| cell.says_what()), text);
            self.builder.place.paragraph += 1;
            let is_only_a_name = heading.level.is_none() && heading.commander.is_none();
            self.add_heading(span, *heading)?;
            // It may be a unit of another period. The note goes with it, if no row under it is kept.
            if is_only_a_name && self.builder.rules_out_labels() {
                let note =
                    "this row is not among those chosen, but is read as a heading of some that are";
                self.builder.note(span, note);
            }
            return Ok(());
        }
        self.has_troops |= match &content {
            Ok(Content::Purchases(purchases)) => !purchases.iter().all(Purchase::is_general),
            Ok(Content::Officer(_) | Content::Staff(_)) => false,
            _ => true,
        };
        if is_left_out {
            self.hidden.push(row.number);
            return Ok(());
        }
        self.follow_columns(row.path)?;
        self.builder.labels = row.labels;
        self.builder.cells = for_the_check(cells.iter(), text);
        let content =
            content.and_then(|content| self.unless_in_doubt(content, &row.may_be_in, span));
        let before = self.builder.roster.entries.len();
        let stuck_before = self.builder.stuck.len();
        if !self.take(content, span, &cells, nation)? {
            return Ok(());
        }
        if self.builder.keeps_unread {
            let words = unread::words(&cells, text);
            self.builder
                .keep_unread(stuck_before, words, nation.is_some())?;
        }
        if row.is_hidden {
            self.hidden.push(row.number);
        }
        for note in notes {
            self.builder.note(span, note);
        }
        let bought = &self.builder.roster.entries[before..];
        self.lost_merges.see(row.number, &cells, bought);
        Ok(())
    }

    /// A heading row that names an arm ends with its table. What any other gives to a later table
    /// is a guess.
    fn enter_table(&mut self, table: usize) {
        if std::mem::replace(&mut self.table, table) == table || !self.has_troops {
            return;
        }
        self.builder.place.paragraph += 1;
        self.by_row
            .pop_if(|open| open.is_none() && self.is_under_arm);
        self.close_to_open();
    }

    fn close_to_open(&mut self) {
        let open = self.by_column.len() + self.by_row.len();
        self.builder.close_to(self.outside + open);
    }

    fn facts(&self) -> &TableFacts {
        &self.body.tables[self.table]
    }

    /// A row that may be in a formation or not is asked about, if that could change its price.
    fn unless_in_doubt(
        &self,
        content: Content,
        may_be_in: &[Named],
        row: Span,
    ) -> Result<Content, Doubt> {
        let Content::Purchases(purchases) = &content else {
            return Ok(content);
        };
        for named in may_be_in {
            let heading = self.reader.heading(&self.reader.wording(named.span));
            if self.builder.would_change(&heading, purchases) {
                let formation = cite(named.span.text(self.reader.text));
                let message = format!("this row could be in {formation}, or in no formation");
                let help = "type its formation in its empty cell, or `-` for none";
                return Err(Code::Ambiguous.at(row, message).help(help).into());
            }
        }
        Ok(content)
    }

    /// Hands a row that is no heading to the builder. False if it is filtered out.
    fn take(
        &mut self,
        content: Result<Content, Doubt>,
        row: Span,
        cells: &[Cell],
        nation: Option<&str>,
    ) -> Result<bool, Problem> {
        match content {
            Ok(Content::Purchases(purchases)) => return self.buy(row, &purchases, cells),
            Ok(Content::Staff(staff)) => return Ok(self.builder.buy_staff(row, &staff, nation)),
            _ if !self.builder.admits_unread(row, nation) => return Ok(false),
            Ok(Content::Officer(officer)) => self.builder.name_commander(row, &officer),
            Ok(Content::NoUnits(quantity)) => self.buy_none(quantity, cells),
            Ok(Content::Heading(_)) => {}
            Err(doubt) => self.builder.doubt(row, vec![doubt]),
        }
        Ok(true)
    }

    fn buy(&mut self, row: Span, purchases: &[Purchase], cells: &[Cell]) -> Result<bool, Problem> {
        let before = self.builder.roster.entries.len();
        let arm = self.arms[self.table].as_ref();
        let is_kept = self.builder.buy_in_table(row, purchases, arm)?;
        let is_counted =
            |purchase: &Purchase| purchase.any(|value| matches!(value, Value::Count(_)));
        let has_quantity = cells
            .iter()
            .any(|cell| cell.measure() == Some(Measure::Quantity));
        if self.facts().has_quantity_column
            && !has_quantity
            && !purchases.iter().any(is_counted)
            && let [only] = &mut self.builder.roster.entries[before..]
            && only.count == 1
        {
            let one = Assumption {
                fact: Assumed::One,
                origin: Origin::Catalogue,
            };
            only.assumptions.push(one);
        }
        Ok(is_kept)
    }

    fn buy_none(&mut self, quantity: Span, cells: &[Cell]) {
        let text = self.reader.text;
        let name = cells.iter().find(|cell| cell.says_what());
        let name = name.map_or("this row", |cell| cell.text(text));
        let note = format!(
            "{name} is left out, since its quantity is `{}`",
            quantity.text(text)
        );
        self.builder.note(quantity, note);
        self.builder.leave_gap();
    }

    fn sorter(&self) -> Sorter<'_> {
        Sorter {
            reader: self.reader,
            has_type_column: self.facts().has_type_column,
        }
    }

    fn finish(mut self) {
        self.builder.close_to(self.outside);
        self.builder.cells.clear();
        if let Some(note) = self.lost_merges.note().filter(|_| self.body.is_delimited) {
            self.builder.note_on_whole(note);
        }
        if self.hidden.is_empty() {
            return;
        }
        self.hidden.sort_unstable();
        let rows = self.hidden.len();
        let many = counted(rows as i64, "hidden row");
        let verb = if rows == 1 { "is" } else { "are" };
        let hint = Hint::LeaveOutHidden { rows };
        let which = ranges("row", self.hidden.into_iter());
        self.builder.note_on_whole(match self.body.only_visible {
            true => format!("{many} {verb} left out: {which}"),
            false => format!("{many} {verb} priced: {which}{hint}"),
        });
    }

    fn follow_columns(&mut self, path: Vec<Named>) -> Result<(), Problem> {
        let reader = self.reader;
        let name = |named: &Named| named.span.text(reader.text);
        let pairs = path.iter().zip(&self.by_column);
        let shared = pairs
            .take_while(|(new, old)| name(new) == name(old))
            .count();
        if shared == path.len().max(self.by_column.len()) {
            return Ok(());
        }
        self.builder.close_to(self.outside + shared);
        self.by_row.clear();
        for named in &path[shared..] {
            let span = Span::of(without_comment(name(named)), reader.text);
            let mut heading = reader.heading(&reader.wording(span));
            heading.level = heading.level.or(named.level);
            let cell = FormationCell {
                level: named.level,
                text: name(named).to_owned(),
            };
            self.builder.cells = vec![plain::Cell {
                span,
                holds: plain::Holds::Words,
            }];
            self.builder.open_column(span, heading, cell)?;
        }
        self.by_column = path;
        Ok(())
    }

    fn add_heading(&mut self, row: Span, heading: Heading) -> Result<(), Problem> {
        let has_closed_part = self.by_row.pop_if(|open| open.is_none()).is_some();
        // A heading with no level ends a brigade's troops. But `Infantry` straight under
        // `1st Brigade` is a part of it, and so is the `Artillery` that follows.
        let is_part = heading.level.is_none() && (has_closed_part || !self.has_troops);
        let level = Some(heading.level.unwrap_or(Level::Brigade));
        while !is_part && self.by_row.pop_if(|open| *open >= level).is_some() {}
        self.has_troops = false;
        self.is_under_arm = heading
            .facts
            .certain_arm()
            .or(heading.facts.likely_arm())
            .is_some();
        self.close_to_open();
        self.by_row.push(heading.level);
        self.builder.open(row, heading)
    }
}

fn unpriced_column(heading: Span) -> Doubt {
    let problem = Code::Ambiguous.at(heading, "this column counts troops, but cannot be priced");
    let help = "write them in the description, as `3 x 8pdr + 1 x howitzer`; for a label, put the heading in quotes";
    problem.help(help).into()
}
