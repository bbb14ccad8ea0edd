//! The formatting that changes what a run of text says.

use std::collections::HashMap;

use crate::read::documents::symbol::SymbolFont;
use crate::read::markup::xml::{Element, Node, Xml};
use crate::{Error, limits};

/// `None` leaves a property as it is inherited.
#[derive(Clone, Default)]
pub(super) struct Properties {
    pub hidden: Option<bool>,
    pub raised: Option<bool>,
    pub font: Option<Option<SymbolFont>>,
    /// Of a paragraph's mark: a tracked change has removed it.
    pub deleted: bool,
    style: Option<String>,
}

impl Properties {
    /// From the `rPr`, `pPr` or `style` element that has just started.
    pub fn read(xml: &mut Xml<'_>) -> Result<Self, Error> {
        let (mut found, mut in_change) = (Self::default(), false);
        let is_change = |name: &str| name.ends_with("PrChange");
        xml.within(|node| match node {
            // It records what the formatting was before.
            Node::Start(element) if is_change(element.name()) => in_change = true,
            Node::End(end) if is_change(end.name()) => in_change = false,
            Node::Start(element) if !in_change => found.set(&element),
            _ => {}
        })?;
        Ok(found)
    }

    fn set(&mut self, element: &Element<'_>) {
        match element.name() {
            "vanish" => self.hidden = Some(is_on(element)),
            "vertAlign" => self.raised = Some(element.is("val", "superscript")),
            "rFonts" => self.font = element.get("ascii").map(|name| SymbolFont::named(&name)),
            "del" | "moveFrom" => self.deleted = true,
            "pStyle" | "rStyle" | "basedOn" => {
                self.style = self.style.take().or_else(|| element.get("val"));
            }
            _ => {}
        }
    }

    pub fn over(self, base: &Self) -> Self {
        let (hidden, raised) = (self.hidden.or(base.hidden), self.raised.or(base.raised));
        Self { hidden, raised, font: self.font.or(base.font), ..self }
    }
}

pub(super) fn is_on(toggle: &Element<'_>) -> bool {
    !matches!(toggle.get("val").as_deref(), Some("0" | "false" | "off"))
}

pub(super) struct Styles(HashMap<String, Properties>);

impl Styles {
    pub fn read(mut xml: Xml<'_>) -> Result<Self, Error> {
        let mut styles = HashMap::new();
        while let Some(node) = xml.next()? {
            if let Node::Start(element) = node
                && let Some(id) = element.get("styleId")
            {
                styles.insert(id, Properties::read(&mut xml)?);
            }
        }
        Ok(Self(styles))
    }

    /// What the style that `properties` name gives, with the styles that it is based on.
    pub fn named_by(&self, properties: &Properties) -> Properties {
        let base = |of: &Properties| self.0.get(of.style.as_ref()?);
        let chain = std::iter::successors(base(properties), |style| base(style));
        chain.take(limits::NESTING.most).fold(Properties::default(), Properties::over)
    }
}
