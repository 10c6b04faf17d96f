//! Where saves are kept: the browser's storage, or memory when that is blocked.

use std::cell::RefCell;

#[derive(Debug, PartialEq)]
pub struct Full;

/// Keys are given without the app's prefix, and no other app's keys can be reached.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Debug, Default)]
pub struct MemoryShelf(pub RefCell<Vec<(String, String)>>);

impl Shelf for MemoryShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|item| item.0 == key).map(|item| item.1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|item| item.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|item| item.0.clone()).collect()
    }
}
