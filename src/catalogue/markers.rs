//! The words that mark a total, a ditto or a column. `data/markers.toml` spells and explains each.
//!
//! They are needed before a list's house rules are known, so they are the same for every list.

use std::sync::LazyLock;

use crate::base::diagnostic::Problems;
use crate::base::keyword::{Keyword, keywords};
use crate::base::tree::{self, Fields, Node};

keywords! {
    pub enum Marker {
        Total = "total",
        TotalInSheet = "total-in-sheet",
        WholeTotal = "whole-total",

        DittoWord = "ditto-word",
        DittoMark = "ditto-mark",
        DittoAmongWords = "ditto-among-words",

        // Columns.
        Notes = "notes",
        Points = "points",
        Figures = "figures",
        Men = "men",
        Description = "description",
        Class = "class",
        Guns = "guns",
        Bases = "bases",
        Companies = "companies",
        Squadrons = "squadrons",
        Battalions = "battalions",
        Quantity = "quantity",
        Adcs = "adcs",
        Bodyguards = "bodyguards",
        Orders = "orders",
        Pickets = "pickets",
        Flag = "flag",
        Calibre = "calibre",
        Nation = "nation",
        Corps = "corps",
        Division = "division",
        Brigade = "brigade",
        Formation = "formation",
        Name = "name",
        Unit = "unit",
        Number = "number",

        // In place of a column of names.
        Arm = "arm",
        UnitOfArm = "unit-of-arm",
        Generals = "generals",

        // Beside a column's word.
        ForEach = "for-each",
        ForAll = "for-all",
        PointsForEach = "points-for-each",
        Filler = "filler",
    }
}

/// Those of each [`Marker`], in the order of its variants.
static SPELLINGS: LazyLock<Vec<Vec<String>>> = LazyLock::new(load);

fn load() -> Vec<Vec<String>> {
    let problems = Problems::default();
    let root = tree::toml(include_str!("../../data/markers.toml"), &problems);
    let root = root.expect("the built-in words are checked by every test");
    let mut all = Vec::new();
    root.fields(&problems, |file| {
        all.extend(Marker::ALL.iter().map(|&marker| read(marker, file)));
    });
    assert_eq!(problems.into_vec(), []);
    all
}

fn read(marker: Marker, file: &mut Fields) -> Vec<String> {
    let text = file.need(marker.id(), Node::text).unwrap_or_default();
    text.split(',').map(|word| word.trim().to_owned()).collect()
}

impl Marker {
    pub fn spellings(self) -> &'static [String] {
        &SPELLINGS[self as usize]
    }

    /// Whether `text` is one of its spellings, in any case.
    pub fn is(self, text: &str) -> bool {
        let mut spellings = self.spellings().iter();
        spellings.any(|own| own.eq_ignore_ascii_case(text))
    }
}
