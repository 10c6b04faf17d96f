//! Everything that a draw can come from: the bestiary as the GM has it, and their tables.

use std::cell::OnceCell;

use super::entry::{Entry, FIRST_OWN_ID, starter};
use super::habitat::Habitat;
use super::table::Table;
use crate::values::words::fold;

pub struct Books<'a> {
    /// The GM's own first. Hidden entries too, since a table may name them.
    pub entries: Vec<&'a Entry>,
    pub tables: Vec<&'a Table>,
    names: OnceCell<Vec<(String, Named)>>,
}

/// What a name in square brackets stands for, by its place in [`Books`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Named {
    Table(usize),
    Entry(usize),
}

impl<'a> Books<'a> {
    pub fn new(mut entries: Vec<&'a Entry>, with_starter: bool, tables: Vec<&'a Table>) -> Self {
        if with_starter {
            let mut replaced = vec![false; FIRST_OWN_ID as usize];
            entries.iter().filter(|own| own.is_starter()).for_each(|own| replaced[own.id as usize] = true);
            entries.extend(starter().iter().filter(|entry| !replaced[entry.id as usize]));
        }
        Self { entries, tables, names: OnceCell::new() }
    }

    pub fn entry(&self, id: i32) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| entry.id == id).copied()
    }

    /// A table wins over an entry of the same name, and a later table over an earlier one.
    pub fn named(&self, name: &str) -> Option<Named> {
        let search = |names: &[(String, Named)], name: &str| names.binary_search_by(|known| known.0.as_str().cmp(name));
        let names = self.names.get_or_init(|| {
            let mut names = Vec::new();
            let mut add = |name: &str, named| {
                let name = fold(name);
                if let Err(index) = search(&names, &name) {
                    names.insert(index, (name, named));
                }
            };
            (0..self.tables.len()).rev().for_each(|index| add(&self.tables[index].name, Named::Table(index)));
            (0..self.entries.len()).for_each(|index| add(&self.entries[index].name, Named::Entry(index)));
            (0..self.entries.len()).for_each(|index| add(&self.entries[index].plural, Named::Entry(index)));
            names
        });
        search(names, &fold(name)).ok().map(|index| names[index].1)
    }
}

/// The most specific of the tables that are in play here, and of equals the latest.
pub fn assigned<'a>(tables: &[&'a Table], habitat: &Habitat) -> Option<&'a Table> {
    let here = tables.iter().filter(|table| table.assignment.covers(habitat) && !table.rows.is_empty());
    here.max_by_key(|table| table.assignment.specificity()).copied()
}
