//! Hands a classified line to the builder, once it is sure that no slip has changed its price.

use super::Reader;
use crate::catalogue::Points;
use crate::diagnostic::{Problem, Problems, Span};
use crate::list::builder::Builder;
use crate::list::draft::{Heading, Purchase};
use crate::list::resolve::Resolved;

fn total(line: &[Resolved]) -> Points {
    line.iter().map(|resolved| resolved.points).sum()
}

impl Reader<'_> {
    /// `found` is what reading the line found wrong, and `reread` reads the line again.
    pub fn buy(
        &self,
        spans: &[Span],
        purchases: &[Purchase],
        found: Problems,
        builder: &mut Builder,
        reread: impl Fn(&Reader, &Problems) -> Vec<Purchase>,
    ) -> Result<(), Problem> {
        if found.count() > 0 {
            found.move_to(builder.problems);
            return Ok(());
        }
        let resolved = builder.resolve(purchases);
        let outcome = |reader: &Reader| {
            let problems = Problems::default();
            let purchases = reread(reader, &problems);
            builder
                .resolve(&purchases)
                .ok()
                .filter(|_| problems.count() == 0)
                .map(|line| total(&line))
        };
        // The words of a commander's name are never checked.
        let is_general = |line: &Vec<Resolved>| {
            line.iter()
                .all(|resolved| resolved.entry.unit.kind() == crate::roster::Kind::General)
        };
        let slip = match &resolved {
            Ok(line) if is_general(line) => None,
            _ => self.slip(spans, &resolved.as_deref().ok().map(total), outcome),
        };
        match builder.problems.keep(slip.map_or(resolved, Err)) {
            Some(line) => builder.add(spans.first().copied().unwrap_or_default(), line),
            None => Ok(()),
        }
    }

    pub fn open(
        &self,
        heading: Heading,
        found: Problems,
        builder: &mut Builder,
    ) -> Result<(), Problem> {
        found.move_to(builder.problems);
        let passed_on = |heading: &Heading| {
            let nation = heading
                .nation
                .as_deref()
                .and_then(|nation| self.catalogue.vocabulary.meaning(nation)?.nation);
            let class = nation.map_or(
                self.catalogue.usual_class(builder.context().nation),
                |nation| self.catalogue.usual_class(Some(nation)),
            );
            let rank = heading
                .commander
                .as_ref()
                .map(|_| (heading.level, heading.default.terms));
            Some((
                heading
                    .default
                    .words
                    .iter()
                    .find_map(|word| word.value.class),
                class,
                rank,
                heading.allied,
            ))
        };
        let slip = self.slip(&heading.described, &passed_on(&heading), |reader| {
            passed_on(&reader.heading(heading.span, &Problems::default()))
        });
        slip.into_iter().for_each(|slip| builder.problems.add(slip));
        builder.open(heading)
    }

    pub fn default(&self, value: Span, builder: &mut Builder) {
        let found = Problems::default();
        let drafts = self.defaults(value, &found);
        if found.count() == 0 {
            drafts.into_iter().for_each(|draft| builder.default(draft));
        }
        found.move_to(builder.problems);
    }
}
