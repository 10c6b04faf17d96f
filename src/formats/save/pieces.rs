//! A campaign's four lists seen as one list of stored pieces.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::campaign::Campaign;
use crate::campaign::pages::{Item, Pages, Piece};
use crate::values::{Saved, json};

pub trait AnyPiece {
    fn name(&self) -> &OnceCell<String>;
    /// Its kind and first id. Reads it from storage if that is still to do.
    fn heading(&self) -> (&'static str, i32);
    fn json(&self) -> String;
}

impl<T: Item + Saved + Default> AnyPiece for Piece<T> {
    fn name(&self) -> &OnceCell<String> {
        &self.name
    }

    fn heading(&self) -> (&'static str, i32) {
        (T::KIND, self.items().first().map_or(0, |item| item.id()))
    }

    fn json(&self) -> String {
        json::write(self.items())
    }
}

/// What Play needs first comes first.
pub fn pieces_of(campaign: &Campaign) -> Vec<&dyn AnyPiece> {
    fn add<'a, T: Item + Saved + Default>(all: &mut Vec<&'a dyn AnyPiece>, pages: &'a Pages<T>) {
        pages.0.iter().for_each(|piece| all.push(&**piece));
    }
    let mut all = Vec::new();
    add(&mut all, &campaign.plans);
    add(&mut all, &campaign.tables);
    add(&mut all, &campaign.bestiary);
    add(&mut all, &campaign.journal);
    all
}

/// Reads the named piece into a list. Returns false, having dealt with it, if it is missing or damaged.
pub type Fetch = Rc<dyn Fn(&str, &mut dyn Saved) -> bool>;

/// Adds the named pieces to `campaign`, unread. Those that `known` already holds are shared with it.
pub fn attach(campaign: &mut Campaign, names: &[String], known: &Campaign, fetch: &Fetch) {
    fn pages<T: Item + Saved + Default + 'static>(names: &[String], known: &Pages<T>, fetch: &Fetch) -> Pages<T> {
        let piece = |name: &String| {
            if let Some(piece) = known.0.iter().find(|piece| piece.name.get() == Some(name)) {
                return piece.clone();
            }
            let (key, fetch) = (name.clone(), fetch.clone());
            let load = move || {
                let mut items = Vec::new();
                if fetch(&key, &mut items) { items } else { Vec::new() }
            };
            Piece::stored(name, Box::new(load))
        };
        Pages(names.iter().filter(|name| name.starts_with(T::KIND)).map(piece).collect())
    }
    campaign.journal = pages(names, &known.journal, fetch);
    campaign.bestiary = pages(names, &known.bestiary, fetch);
    campaign.tables = pages(names, &known.tables, fetch);
    campaign.plans = pages(names, &known.plans, fetch);
}
