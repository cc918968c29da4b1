//! Tables that a club can add rows to, and typed ids for their rows.

use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::base::english::suggest;

#[derive(Default)]
pub struct Id<T>(u16, PhantomData<fn() -> T>);

// These are written out because `derive` would require `T` to have each trait too.
impl<T> Copy for Id<T> {}
impl<T> Eq for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "row {}", self.0)
    }
}

/// Rows in the order they were given, each under the key that files use for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows<T>(Vec<(String, T)>);

impl<T> Rows<T> {
    pub const MOST: usize = 200;

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        (0..)
            .zip(&self.0)
            .map(|(index, (_, row))| (Id(index, PhantomData), row))
    }

    pub fn key(&self, id: Id<T>) -> &str {
        &self.0[usize::from(id.0)].0
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    pub fn get(&self, key: &str) -> Option<Id<T>> {
        self.iter()
            .map(|(id, _)| id)
            .find(|&id| self.key(id) == key)
    }

    /// The row with this key, or help that says which there are.
    pub fn find(&self, key: &str) -> Result<Id<T>, String> {
        self.get(key).ok_or_else(|| suggest(key, self.keys()))
    }

    /// Adds a row, unless the table is full.
    pub(super) fn add(&mut self, key: &str, row: T) -> Option<Id<T>> {
        if self.0.len() >= Self::MOST {
            return None;
        }
        let index = self.0.len() as u16;
        self.0.push((key.to_owned(), row));
        Some(Id(index, PhantomData))
    }
}

impl<T> Index<Id<T>> for Rows<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[usize::from(id.0)].1
    }
}

impl<T> IndexMut<Id<T>> for Rows<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.0[usize::from(id.0)].1
    }
}
