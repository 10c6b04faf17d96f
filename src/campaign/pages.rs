//! A long list kept in immutable pieces, so that an edit copies, and a save writes, only the piece it touches.

use std::cell::{LazyCell, OnceCell};
use std::fmt;
use std::rc::Rc;

pub trait Item {
    const KIND: &str;
    const TO_A_PIECE: usize;

    fn id(&self) -> i32;
}

pub type Load<T> = Box<dyn FnOnce() -> Vec<Rc<T>>>;

pub struct Piece<T> {
    /// Given when the piece is first saved.
    pub name: OnceCell<String>,
    /// Read from storage when first needed.
    items: LazyCell<Vec<Rc<T>>, Load<T>>,
}

impl<T: 'static> Piece<T> {
    pub fn stored(name: &str, load: Load<T>) -> Rc<Self> {
        Rc::new(Self { name: OnceCell::from(name.to_string()), items: LazyCell::new(load) })
    }

    fn of(items: Vec<Rc<T>>) -> Rc<Self> {
        Rc::new(Self { name: OnceCell::new(), items: LazyCell::new(Box::new(|| items)) })
    }
}

impl<T> Piece<T> {
    pub fn items(&self) -> &Vec<Rc<T>> {
        &self.items
    }
}

pub struct Pages<T>(pub Vec<Rc<Piece<T>>>);

impl<T> Pages<T> {
    pub fn all(&self) -> Vec<&T> {
        let mut all = Vec::new();
        for piece in &self.0 {
            all.extend(piece.items().iter().map(|item| &**item));
        }
        all
    }

    /// Reads no more pieces than the caller takes.
    pub fn newest_first(&self) -> impl Iterator<Item = &T> {
        self.0.iter().rev().flat_map(|piece| piece.items().iter().rev().map(|item| &**item))
    }
}

impl<T: Item + 'static> Pages<T> {
    /// The piece that holds `id`, and its place there.
    fn position(&self, id: i32) -> Option<(usize, usize)> {
        (0..self.0.len())
            .rev()
            .find_map(|piece| Some((piece, self.0[piece].items().iter().position(|item| item.id() == id)?)))
    }

    pub fn get(&self, id: i32) -> Option<&T> {
        self.position(id).map(|(piece, index)| &*self.0[piece].items()[index])
    }

    pub fn push(&mut self, item: T) {
        let has_room = self.0.last().is_some_and(|last| last.items().len() < T::TO_A_PIECE);
        let last = if has_room { self.0.pop() } else { None };
        let mut items = last.map(|last| last.items().clone()).unwrap_or_default();
        items.push(Rc::new(item));
        self.0.push(Piece::of(items));
    }

    /// Replaces the item with the same id, or adds it.
    pub fn put(&mut self, item: T) {
        let Some((piece, index)) = self.position(item.id()) else { return self.push(item) };
        let mut items = self.0[piece].items().clone();
        items[index] = Rc::new(item);
        self.0[piece] = Piece::of(items);
    }

    pub fn remove(&mut self, id: i32) {
        if let Some((piece, _)) = self.position(id) {
            self.remove_in(piece, &|item| item.id() == id);
        }
    }

    pub fn remove_all(&mut self, unwanted: &dyn Fn(&T) -> bool) {
        (0..self.0.len()).rev().for_each(|piece| self.remove_in(piece, unwanted));
    }

    fn remove_in(&mut self, piece: usize, unwanted: &dyn Fn(&T) -> bool) {
        let before = self.0[piece].items();
        let items: Vec<Rc<T>> = before.iter().filter(|item| !unwanted(item)).cloned().collect();
        if items.is_empty() {
            self.0.remove(piece);
        } else if items.len() < before.len() {
            self.0[piece] = Piece::of(items);
        }
    }
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Pages<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: PartialEq> PartialEq for Pages<T> {
    fn eq(&self, other: &Self) -> bool {
        self.all() == other.all()
    }
}

impl<T: fmt::Debug> fmt::Debug for Pages<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.all().fmt(f)
    }
}

impl<T: Item + 'static> Pages<T> {
    /// As one plain list, the way a backup holds it.
    pub fn flat(&self) -> Vec<Rc<T>> {
        let mut flat = Vec::new();
        self.0.iter().for_each(|piece| flat.extend_from_slice(piece.items()));
        flat
    }

    pub fn of(items: &[Rc<T>]) -> Self {
        Self(items.chunks(T::TO_A_PIECE).map(|items| Piece::of(items.to_vec())).collect())
    }
}
