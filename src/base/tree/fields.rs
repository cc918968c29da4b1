//! Reading a table key by key, so that every mistake and every stray key is reported.

use super::{FORMAT, Key, Node};
use crate::base::diagnostic::{Code, Problem, Problems, Span};
use crate::base::english::{cite, suggest};

pub struct Fields<'t> {
    pub span: Span,
    pub problems: &'t Problems,
    pairs: &'t [(Key<'t>, Node<'t>)],
    /// The keys asked for so far, or `None` after [`Fields::give_up`].
    asked: Option<Vec<&'static str>>,
}

impl Node<'_> {
    /// Reads this table's keys with `read`, then reports those it did not ask for.
    pub fn fields<'t, T>(
        &'t self,
        problems: &'t Problems,
        read: impl FnOnce(&mut Fields<'t>) -> T,
    ) -> Option<T> {
        let mut fields = Fields {
            span: self.span,
            problems,
            pairs: problems.keep(self.pairs())?,
            asked: Some(Vec::with_capacity(12)),
        };
        let result = read(&mut fields);
        fields.finish();
        Some(result)
    }
}

impl<'t> Fields<'t> {
    /// The value of `key`. A JSON `null` counts as absent.
    pub fn node(&mut self, key: &'static str) -> Option<&'t Node<'t>> {
        if let Some(asked) = &mut self.asked {
            asked.push(key);
        }
        let mut found = self
            .pairs
            .iter()
            .filter(|(candidate, _)| candidate.text == key);
        let (_, node) = found.next()?;
        if let Some((again, _)) = found.next() {
            let message = format!("{} is given twice", cite(key));
            let problem = Code::Conflict.at(again.span, message);
            self.problems.add(problem.help("keep one of them"));
        }
        (!node.is_null()).then_some(node)
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'t Node<'t>) -> Result<T, Problem>,
    ) -> Option<T> {
        let node = self.node(key)?;
        self.problems.keep(read(node))
    }

    /// Overwrites `slot` if the key is given.
    pub fn set<T>(
        &mut self,
        key: &'static str,
        slot: &mut T,
        read: impl FnOnce(&'t Node<'t>) -> Result<T, Problem>,
    ) {
        if let Some(value) = self.get(key, read) {
            *slot = value;
        }
    }

    /// Reports `key` if it is absent.
    pub fn require(&self, key: &'static str) {
        let mut pairs = self.pairs.iter();
        if !pairs.any(|(own, node)| own.text == key && !node.is_null()) {
            let problem = Code::Missing.at(self.span, format!("{} is missing", cite(key)));
            self.problems
                .add(problem.help(format!("add the key `{key}` here")));
        }
    }

    /// As [`Fields::get`], for a key that must be given.
    pub fn need<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'t Node<'t>) -> Result<T, Problem>,
    ) -> Option<T> {
        self.require(key);
        self.get(key, read)
    }

    /// Reads the table under `key`, if there is one.
    pub fn table(&mut self, key: &'static str, read: impl FnOnce(&mut Fields<'t>)) {
        if let Some(node) = self.node(key) {
            node.fields(self.problems, read);
        }
    }

    /// The keys and values of the table under `key`, whose keys are the user's own.
    pub fn pairs(&mut self, key: &'static str) -> &'t [(Key<'t>, Node<'t>)] {
        self.get(key, Node::pairs).unwrap_or_default()
    }

    /// Checks the optional `format` key.
    pub fn format(&mut self) {
        self.get("format", known_format);
    }

    /// Reports no stray keys. After a mistake such as an unknown `kind`, any key might belong.
    pub fn give_up(&mut self) {
        self.asked = None;
    }

    /// Reports each key that was never asked for.
    fn finish(self) {
        let Some(asked) = self.asked else { return };
        for (key, _) in self.pairs {
            if !asked.contains(&key.text.as_ref()) {
                let help = suggest(&key.text, asked.iter().copied());
                self.problems.add(key.unknown(help));
            }
        }
    }
}

fn known_format(node: &Node) -> Result<(), Problem> {
    let format = node.whole(0..=u32::MAX)?;
    if format == FORMAT {
        return Ok(());
    }
    let message = format!("this version of muster reads format {FORMAT}, not format {format}");
    let help = "use a newer muster, or take the `format` key out";
    Err(Code::Unreadable.at(node.span, message).help(help))
}
