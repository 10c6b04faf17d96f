//! Teaches Leptos to build and update an [`El`].

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{Mountable, Render, document};
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, Node, Text};

use super::{El, Element, Input, Listener};
use crate::ui::app;

pub struct Built {
    node: web_sys::Element,
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: Option<(Text, String)>,
    children: Vec<Built>,
    listening: Option<Listening>,
}

struct Listening {
    event: &'static str,
    /// Swapped on each update, so the browser's listener is added only once.
    current: Rc<RefCell<Listener>>,
    _stop: RemoveEventHandler<web_sys::Element>,
}

/// Keeps `view` in step with the signals that it reads, inside the element that `selector` finds.
pub fn mount(selector: &str, view: fn() -> El) {
    if let Ok(Some(parent)) = document().query_selector(selector) {
        Rndr::clear_children(&parent);
        let mut state = view.build();
        state.mount(&parent, None);
        std::mem::forget(state);
    }
}

fn dispatch(current: &RefCell<Listener>, event: &Event) {
    let (mut input, handler) = (current.borrow().input.clone(), current.borrow().handler.clone());
    match (&*event.type_(), event.target()) {
        ("submit", _) => event.prevent_default(),
        ("click", _) | (_, None) => {}
        (kind, Some(control)) => {
            let control: &HtmlInputElement = control.unchecked_ref();
            input = Input { text: control.value(), on: control.checked(), typing: kind == "input", ..input };
        }
    }
    app::handle(&|| handler(&input));
}

impl Render for El {
    type State = Built;

    fn build(self) -> Built {
        let (tag, classes) = self.0.tag.split_once('.').unwrap_or((self.0.tag, ""));
        let node = match tag {
            "" => Rndr::create_placeholder().unchecked_into(),
            "svg" | "use" => Rndr::create_element(tag, Some("http://www.w3.org/2000/svg")),
            _ => Rndr::create_element(tag, None),
        };
        if !classes.is_empty() {
            Rndr::set_attribute(&node, "class", classes);
        }
        let mut built =
            Built { node, tag: self.0.tag, attributes: Vec::new(), text: None, children: Vec::new(), listening: None };
        self.rebuild(&mut built);
        built
    }

    fn rebuild(self, built: &mut Built) {
        if self.0.tag != built.tag {
            let mut new = self.build();
            built.insert_before_this(&mut new);
            return std::mem::replace(built, new).unmount();
        }
        let Element { attributes, text, children, listener, .. } = *self.0;
        built.set_text(text);
        built.children.drain(children.len().min(built.children.len())..).for_each(|mut gone| gone.unmount());
        for (index, child) in children.into_iter().enumerate() {
            if let Some(old) = built.children.get_mut(index) {
                child.rebuild(old);
            } else {
                let mut new = child.build();
                new.mount(&built.node, None);
                built.children.push(new);
            }
        }
        // After the children, since a select takes its value from among them.
        built.set_attributes(attributes);
        built.listen(listener);
    }
}

impl Built {
    fn set_text(&mut self, text: String) {
        match &mut self.text {
            Some((node, old)) if *old != text => {
                Rndr::set_text(node, &text);
                *old = text;
            }
            None if !text.is_empty() => {
                let node = Rndr::create_text_node(&text);
                Rndr::insert_node(&self.node, &node, self.children.first().map(|first| &*first.node));
                self.text = Some((node, text));
            }
            _ => {}
        }
    }

    fn set_attributes(&mut self, attributes: Vec<(&'static str, String)>) {
        for (name, _) in self.attributes.iter().filter(|old| !attributes.iter().any(|new| new.0 == old.0)) {
            Rndr::remove_attribute(&self.node, name);
        }
        let control: &HtmlInputElement = self.node.unchecked_ref();
        for attribute @ (name, value) in &attributes {
            // The GM changes these two behind the view's back, so they are compared with the page itself.
            match *name {
                ".value" if control.value() != *value => control.set_value(value),
                ".checked" if control.checked() == value.is_empty() => control.set_checked(!value.is_empty()),
                _ if name.starts_with('.') || self.attributes.contains(attribute) => {}
                _ => Rndr::set_attribute(&self.node, name, value),
            }
        }
        self.attributes = attributes;
    }

    fn listen(&mut self, listener: Option<Listener>) {
        match (listener, &self.listening) {
            (Some(listener), Some(old)) if old.event == listener.event => *old.current.borrow_mut() = listener,
            (Some(listener), _) => {
                let (event, current) = (listener.event, Rc::new(RefCell::new(listener)));
                let shared = current.clone();
                let _stop = Rndr::add_event_listener(
                    &self.node,
                    event,
                    Box::new(move |event| dispatch(&shared, event.unchecked_ref())),
                );
                self.listening = Some(Listening { event, current, _stop });
            }
            (None, _) => self.listening = None,
        }
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.node.unmount();
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&Node>) {
        self.node.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.insert_before_this(child)
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        self.node.elements()
    }
}
