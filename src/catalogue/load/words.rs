//! Spellings: under `[words.class]`, `guard = ["garde"]` makes "garde" mean the Guard class.

use super::Layer;
use crate::base::diagnostic::{Code, Problem};
use crate::base::tree::{Fields, Key, Node};
use crate::catalogue::{Catalogue, Id, Meaning, Rows, Term, Vocabulary};

/// Room for the built-in phrases, so that the table is not rebuilt as it grows.
const ROOM: usize = 2800;

pub fn words(catalogue: &mut Catalogue, layer: Layer, table: &mut Fields) {
    let Catalogue {
        infantry,
        cavalry,
        artillery,
        vocabulary,
        ..
    } = catalogue;
    if layer == Layer::BuiltIn {
        vocabulary.reserve(ROOM);
    }
    let mut teacher = Teacher {
        vocabulary,
        layer,
        table,
    };
    teacher.section(
        "class",
        |_, key| row(&infantry.classes, key),
        |meaning, id| meaning.class = Some(id),
    );
    teacher.section(
        "cavalry",
        |_, key| row(&cavalry.types, key),
        |meaning, id| meaning.cavalry = Some(id),
    );
    teacher.section(
        "gun",
        |_, key| row(&artillery.guns, key),
        |meaning, id| meaning.gun = Some(id),
    );
    teacher.section(
        "rank",
        |_, key| key.keyword(),
        |meaning, rank| meaning.rank = Some(rank),
    );
    teacher.section(
        "rating",
        |_, key| key.keyword(),
        |meaning, rating| meaning.rating = Some(rating),
    );
    teacher.section(
        "draft",
        |_, key| key.keyword(),
        |meaning, draft| meaning.draft = Some(draft),
    );
    teacher.section(
        "nation",
        |vocabulary, key| Ok(vocabulary.add_nation(&key.text)),
        |meaning, id| meaning.nation = Some(id),
    );
    teacher.section(
        "number",
        |_, key| number(key),
        |meaning, number| meaning.number = Some(number),
    );
    teacher.section(
        "term",
        |_, key| key.keyword::<Term>(),
        |meaning, term| meaning.terms.add(term),
    );
}

fn row<T>(rows: &Rows<T>, key: &Key) -> Result<Id<T>, Problem> {
    rows.find(&key.text).map_err(|help| key.unknown(help))
}

fn number(key: &Key) -> Result<u16, Problem> {
    key.text
        .parse()
        .map_err(|_| key.unknown("use a whole number, such as `3`".to_owned()))
}

struct Teacher<'a, 't> {
    vocabulary: &'a mut Vocabulary,
    layer: Layer,
    table: &'a mut Fields<'t>,
}

impl Teacher<'_, '_> {
    /// Reads one table, such as `[words.class]`. `find` says what a key stands for, and `mean`
    /// adds that to the meaning of each of its spellings.
    fn section<T: Copy>(
        &mut self,
        name: &'static str,
        find: impl Fn(&mut Vocabulary, &Key) -> Result<T, Problem>,
        mean: impl Fn(&mut Meaning, T),
    ) {
        for (key, node) in self.table.pairs(name) {
            let Some(found) = self.table.problems.keep(find(self.vocabulary, key)) else {
                continue;
            };
            // One string, or a list of them.
            for item in node.list().unwrap_or(std::slice::from_ref(node)) {
                self.spellings(item, |meaning| mean(meaning, found));
            }
        }
    }

    /// Teaches the spellings in one string, which has commas between them.
    fn spellings(&mut self, item: &Node, mean: impl Fn(&mut Meaning)) {
        let problems = self.table.problems;
        for spelling in problems.keep(item.text()).unwrap_or_default().split(',') {
            if spelling.trim_ascii_start().is_empty() {
                continue;
            }
            let is_word = self.vocabulary.teach(spelling, self.layer, &mean);
            if !is_word {
                let problem = Code::Syntax.at(item.span, "this cannot be a word");
                problems.add(problem.help("a word has letters in it, and at most 80"));
            }
        }
    }
}
