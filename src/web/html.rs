//! Markup as a value, and the patching of a DOM to match it. Text only ever becomes text nodes,
//! so nothing a user types can become markup, and a Trusted Types policy has nothing to refuse.

use web_sys::Element;

use super::dom::create;
use super::js::set;

/// Boxed, so that a chain of builder calls passes one pointer along.
#[derive(Default)]
pub(super) struct Html(Box<Node>);

#[derive(Default)]
struct Node {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Html>,
    /// Filled in once mounted.
    element: Option<Element>,
}

/// `"p"`, or `"p.note"` for an element with a class.
pub(super) fn el(tag_and_class: &'static str) -> Html {
    let (tag, class) = tag_and_class.split_once('.').unwrap_or((tag_and_class, ""));
    Html(Box::new(Node { tag, ..Node::default() })).attr_if(!class.is_empty(), "class", class)
}

// Kept out of line: these are called hundreds of times, and the embed script has a size budget.
impl Html {
    #[inline(never)]
    pub(super) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    pub(super) fn attr_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.attr(name, value) } else { self }
    }

    /// An element has text or children, never both.
    #[inline(never)]
    pub(super) fn text(mut self, text: &str) -> Self {
        text.clone_into(&mut self.0.text);
        self
    }

    #[inline(never)]
    pub(super) fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub(super) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        for child in children {
            self = self.child(child);
        }
        self
    }

    /// Hidden elements keep their place, so their siblings keep their DOM nodes and their focus.
    pub(super) fn hidden_if(self, hidden: bool) -> Self {
        self.attr_if(hidden, "hidden", "")
    }
}

impl Node {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }
}

pub(super) fn option(value: &str, label: &str) -> Html {
    el("option").attr("value", value).text(label)
}

/// An element whose attributes and children are kept in step with an [`Html`].
pub(super) struct Mount {
    element: Element,
    shown: Html,
}

impl Mount {
    pub(super) fn new(element: Element) -> Self {
        Self { element, shown: Html::default() }
    }

    pub(super) fn element(&self) -> &Element {
        &self.element
    }

    pub(super) fn render(&mut self, mut html: Html) {
        patch(&self.element, std::mem::take(&mut self.shown), &mut html);
        self.shown = html;
    }
}

fn patch(element: &Element, Html(mut old): Html, Html(new): &mut Html) {
    if old.text != new.text {
        element.set_text_content(Some(&new.text));
        old.children.clear();
    }
    let mut old_children = std::mem::take(&mut old.children).into_iter();
    for child in &mut new.children {
        let mut before = old_children.next().unwrap_or_default();
        let node = match before.0.element.take() {
            Some(node) if before.0.tag == child.0.tag => node,
            replaced => {
                let node = Element::from(create(child.0.tag));
                before = Html::default();
                match replaced {
                    Some(old_node) => old_node.replace_with_with_node_1(&node).ok(),
                    None => element.append_with_node_1(&node).ok(),
                };
                node
            }
        };
        patch(&node, before, child);
        child.0.element = Some(node);
    }
    old_children.filter_map(|extra| extra.0.element).for_each(|node| node.remove());

    for (name, _) in old.attributes.iter().filter(|(name, _)| new.attribute(name).is_none()) {
        element.remove_attribute(name).ok();
    }
    // After the children and in order, since a value needs its options or its maximum in place.
    for (name, value) in &new.attributes {
        let is_changed = old.attribute(name) != Some(value);
        match *name {
            // Half-typed text is left alone; a select or slider always shows the state.
            "value"
                if new.tag != "option"
                    && (is_changed || new.tag == "select" || new.attribute("max").is_some()) =>
            {
                if super::dom::value_of(element) != *value {
                    set(element, "value", &value.into());
                }
            }
            _ if !is_changed => {}
            // A `style` attribute would break a strict content security policy.
            "style" => set(&super::js::get(element, "style"), "cssText", &value.into()),
            _ => drop(element.set_attribute(name, value)),
        }
    }
}
