//! How a value is saved and read back. It works through `dyn`, so serde's reader and writer are each compiled once;
//! deriving them for every type is a fifth of the download.

use std::rc::Rc;

pub enum Shown<'a> {
    Nothing,
    Flag(bool),
    Number(i32),
    Text(&'a str),
    List(Vec<&'a dyn Saved>),
    /// The fields' names, with spaces between, and their values.
    Record(&'static str, Vec<&'a dyn Saved>),
}

/// What the reader has come to.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Nothing,
    Flag(bool),
    Number(i32),
    /// A fraction, or a number too large for any field.
    OddNumber,
    Text(&'a str),
    List,
    /// One more item of the list.
    Item(usize),
    Record,
}

/// Where the reader puts what comes next: a list's item, or a record's fields.
#[derive(Default)]
pub struct Places<'a> {
    pub names: &'static str,
    /// A field that is left out keeps its default.
    pub optional: bool,
    pub places: Vec<&'a mut dyn Saved>,
}

pub type Read<'a> = Result<Places<'a>, String>;

pub trait Saved {
    fn show(&self) -> Shown<'_>;
    fn read(&mut self, found: Found) -> Read<'_>;
}

#[inline(never)]
pub fn done<'a>() -> Read<'a> {
    Ok(Places::default())
}

#[inline(never)]
pub fn next(place: &mut dyn Saved) -> Read<'_> {
    Ok(Places { places: vec![place], ..Places::default() })
}

#[inline(never)]
pub fn expected<'a>(what: &str) -> Read<'a> {
    Err([what, " is expected"].concat())
}

#[inline(never)]
pub fn record<'a>(found: Found, names: &'static str, optional: bool, places: Vec<&'a mut dyn Saved>) -> Read<'a> {
    if matches!(found, Found::Record) { Ok(Places { names, optional, places }) } else { expected("an object") }
}

/// Makes a struct [`Saved`]. The compiler checks that every field is listed.
macro_rules! saved {
    (optional $name:ident { $($field:ident)+ }) => { saved!(true, $name { $($field)+ }); };
    ($name:ident { $($field:ident)+ }) => { saved!(false, $name { $($field)+ }); };
    ($optional:literal, $name:ident { $($field:ident)+ }) => {
        impl $crate::values::Saved for $name {
            fn show(&self) -> $crate::values::Shown<'_> {
                let Self { $($field),+ } = self;
                $crate::values::Shown::Record(concat!($(stringify!($field), " "),+), vec![$($field),+])
            }

            fn read(&mut self, found: $crate::values::Found) -> $crate::values::Read<'_> {
                let Self { $($field),+ } = self;
                $crate::values::record(found, concat!($(stringify!($field), " "),+), $optional, vec![$($field),+])
            }
        }
    };
}
pub(crate) use saved;

impl Saved for bool {
    fn show(&self) -> Shown<'_> {
        Shown::Flag(*self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        let Found::Flag(flag) = found else { return expected("true or false") };
        *self = flag;
        done()
    }
}

impl Saved for i32 {
    fn show(&self) -> Shown<'_> {
        Shown::Number(*self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        let Found::Number(number) = found else { return expected("a whole number within range") };
        *self = number;
        done()
    }
}

impl Found<'_> {
    pub fn text(&self) -> Result<&str, String> {
        if let Self::Text(text) = self { Ok(text) } else { Err("text is expected".into()) }
    }
}

impl Saved for String {
    fn show(&self) -> Shown<'_> {
        Shown::Text(self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        *self = found.text()?.into();
        done()
    }
}

/// Written, but never read.
impl Saved for &'static str {
    fn show(&self) -> Shown<'_> {
        Shown::Text(self)
    }

    fn read(&mut self, _: Found) -> Read<'_> {
        expected("nothing")
    }
}

/// Takes anything and keeps none of it, for a field that the reader does not know.
impl Saved for () {
    fn show(&self) -> Shown<'_> {
        Shown::Nothing
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        if matches!(found, Found::Item(_)) { next(self) } else { done() }
    }
}

impl<T: Saved + Default> Saved for Option<T> {
    fn show(&self) -> Shown<'_> {
        self.as_ref().map_or(Shown::Nothing, T::show)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        if matches!(found, Found::Nothing) {
            *self = None;
            return done();
        }
        self.get_or_insert_default().read(found)
    }
}

impl<T: Saved> Saved for Rc<T> {
    fn show(&self) -> Shown<'_> {
        T::show(self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        Rc::get_mut(self).map_or_else(|| expected("nothing"), |fresh| fresh.read(found))
    }
}

fn list<T: Saved>(items: &[T]) -> Shown<'_> {
    let mut list: Vec<&dyn Saved> = Vec::new();
    items.iter().for_each(|item| list.push(item));
    Shown::List(list)
}

impl<T: Saved + Default> Saved for Vec<T> {
    fn show(&self) -> Shown<'_> {
        list(self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        match found {
            Found::List if self.is_empty() => done(),
            Found::Item(index) => {
                self.push(T::default());
                next(&mut self[index])
            }
            _ => expected("one list"),
        }
    }
}

impl<T: Saved> Saved for [T; 2] {
    fn show(&self) -> Shown<'_> {
        list(self)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        match found {
            Found::List => done(),
            Found::Item(index @ ..2) => next(&mut self[index]),
            _ => expected("a pair"),
        }
    }
}
