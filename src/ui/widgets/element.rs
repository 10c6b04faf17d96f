//! The app's one view type. `view!` gives each piece of markup a type, and so code, of its own.

use std::rc::Rc;

use crate::values::Choice;

/// What a control reports.
#[derive(Clone, Default)]
pub struct Input {
    /// The control's name, which also names the undo step.
    pub label: String,
    /// A chip's or option's index, a number, or whatever a button was given.
    pub value: i32,
    pub text: String,
    pub on: bool,
    /// More keystrokes may follow.
    pub typing: bool,
}

impl Input {
    pub fn choice<T: Choice>(&self) -> T {
        T::at(self.index())
    }

    pub fn index(&self) -> usize {
        self.value.max(0) as usize
    }
}

pub type Handler = Rc<dyn Fn(&Input)>;

/// Handlers that capture nothing share one closure type this way.
pub fn to(handle: fn(&Input)) -> Handler {
    Rc::new(handle)
}

pub struct Listener {
    pub event: &'static str,
    pub input: Input,
    pub handler: Handler,
}

#[derive(Default)]
pub struct Element {
    /// A tag, then any classes after a dot, as in `"p.hint small"`. Empty is a placeholder.
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    /// Always set as text, never as markup.
    pub text: String,
    pub children: Vec<El>,
    pub listener: Option<Listener>,
}

/// Boxed, so that passing one around is one word.
pub struct El(pub Box<Element>);

#[inline(never)]
pub fn el(tag: &'static str) -> El {
    El(Box::new(Element { tag, ..Element::default() }))
}

/// Holds a place, so that what follows keeps its element, and with it the focus.
pub fn nothing() -> El {
    el("")
}

#[inline(never)]
pub fn text(tag: &'static str, text: &str) -> El {
    let mut element = el(tag);
    element.0.text = text.into();
    element
}

/// Like [`text`], or nothing if the text is empty.
pub fn text_if_any(tag: &'static str, words: &str) -> El {
    if words.is_empty() { nothing() } else { text(tag, words) }
}

impl El {
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    #[inline(never)]
    pub fn attr_if(self, present: bool, name: &'static str, value: &str) -> Self {
        if present { self.attr(name, value) } else { self }
    }

    pub fn named(self, name: &str) -> Self {
        self.attr("aria-label", name)
    }

    pub fn disabled(self, disabled: bool) -> Self {
        self.attr_if(disabled, "disabled", "")
    }

    /// Swaps the tag and classes.
    pub fn styled(mut self, tag: &'static str) -> Self {
        self.0.tag = tag;
        self
    }

    pub fn only_if(self, shown: bool) -> Self {
        if shown { self } else { nothing() }
    }

    #[inline(never)]
    pub fn add(&mut self, child: Self) {
        self.0.children.push(child);
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.add(child);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.children.is_empty()
    }

    #[inline(never)]
    pub fn on(mut self, event: &'static str, label: &str, value: i32, handler: Handler) -> Self {
        self.0.listener =
            Some(Listener { event, input: Input { label: label.into(), value, ..Input::default() }, handler });
        self
    }
}
