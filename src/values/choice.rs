//! Closed lists of labelled options. A label is what the GM sees and what a save holds.

use std::marker::PhantomData;

use super::words::fold;
use super::{Found, Read, Saved, Shown, done, next};

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const LABELS: &'static [&'static str];

    fn index(self) -> usize;

    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    /// The option at `index`, or the last one past the end.
    fn at(index: usize) -> Self {
        Self::ALL[index.min(Self::ALL.len() - 1)]
    }

    /// Finds an option whatever its letter case and accents.
    fn named(label: &str) -> Option<Self> {
        position(Self::LABELS, label).map(Self::at)
    }
}

fn position(labels: &[&str], label: &str) -> Option<usize> {
    let label = fold(label);
    labels.iter().position(|known| fold(known) == label)
}

/// Shared by every list, so that the download holds it once.
#[inline(never)]
pub fn read_label(found: Found, labels: &[&str]) -> Result<usize, String> {
    let label = found.text()?;
    labels
        .iter()
        .position(|known| *known == label)
        .ok_or_else(|| format!("“{label}” is not one of {}", labels.join(", ")))
}

impl<T: Choice> Saved for T {
    fn show(&self) -> Shown<'_> {
        Shown::Text(self.label())
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        *self = T::at(read_label(found, T::LABELS)?);
        done()
    }
}

/// Declares a [`Choice`]. The first option is the default.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_label:literal $(, $option:ident = $label:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { #[default] $first, $($option),* }

        impl $crate::values::Choice for $name {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$option),*];
            const LABELS: &'static [&'static str] = &[$first_label, $($label),*];
            fn index(self) -> usize { self as usize }
        }
    };
}
pub(crate) use choices;

/// Any number of one list's options.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Choice> Set<T> {
    pub fn of(options: &[T]) -> Self {
        Self::from_bits(options.iter().fold(0, |bits, option| bits | 1 << option.index()))
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits, PhantomData)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn has(self, option: T) -> bool {
        self.0 >> option.index() & 1 == 1
    }

    /// An empty set stands for "any".
    pub fn allows(self, option: T) -> bool {
        self.is_empty() || self.has(option)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn set(&mut self, option: T, on: bool) {
        self.0 = self.0 & !(1 << option.index()) | u32::from(on) << option.index();
    }

    pub fn labels(self) -> Vec<&'static str> {
        labels_of(self.0, T::LABELS)
    }
}

fn labels_of(bits: u32, labels: &[&'static str]) -> Vec<&'static str> {
    (0..labels.len()).filter(|index| bits >> index & 1 == 1).map(|index| labels[index]).collect()
}

fn show_bits(bits: u32, labels: &'static [&'static str]) -> Shown<'static> {
    Shown::List(
        (0..labels.len()).filter(|index| bits >> index & 1 == 1).map(|index| &labels[index] as &dyn Saved).collect(),
    )
}

/// A list of labels.
impl<T: Choice> Saved for Set<T> {
    fn show(&self) -> Shown<'_> {
        show_bits(self.0, T::LABELS)
    }

    fn read(&mut self, found: Found) -> Read<'_> {
        match found {
            Found::List => {}
            Found::Item(_) => return next(self),
            _ => self.0 |= 1 << read_label(found, T::LABELS)?,
        }
        done()
    }
}
