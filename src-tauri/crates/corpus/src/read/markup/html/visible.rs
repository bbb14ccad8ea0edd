//! Which of a page's elements are its content.

use scraper::ElementRef;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    Reader,
    /// As in a workbook, hidden rows and columns are data, and the readings of ruby are not.
    Spreadsheet,
}

impl View {
    pub fn shows(self, element: ElementRef<'_>) -> bool {
        match element.value().name() {
            "head" | "title" | "script" | "style" | "template" | "noscript" | "noframes"
            | "iframe" | "svg" | "audio" | "video" | "canvas" | "datalist" | "rp" | "xml"
            | "annotation" | "nav" | "button" | "dialog" => false,
            "option" => element.attr("selected").is_some(),
            "rt" => self == Self::Reader,
            "tbody" | "tr" | "td" | "th" if self == Self::Spreadsheet => true,
            // Some pages are hidden as a whole until their script has run.
            "html" | "body" => true,
            _ => !is_hidden(element) && !is_furniture(element),
        }
    }
}

/// The element's own style has this declaration, written in lower case with no spaces.
pub(super) fn has_style(element: ElementRef<'_>, declaration: &str) -> bool {
    element.attr("style").is_some_and(|style| {
        let style = style.to_ascii_lowercase().replace(char::is_whitespace, "");
        style.split(';').any(|found| found.starts_with(declaration))
    })
}

fn is_hidden(element: ElementRef<'_>) -> bool {
    element.attr("hidden").is_some()
        || has_style(element, "display:none")
        || has_style(element, "visibility:hidden")
}

/// What a site puts around each of its pages. An article's own header and footer are part of it.
fn is_furniture(element: ElementRef<'_>) -> bool {
    let is_outside_content = || {
        let mut around = element.ancestors().filter_map(|node| node.value().as_element());
        let content = ["main", "article", "section", "blockquote", "figure", "td"];
        !around.any(|outer| content.contains(&outer.name()))
    };
    let has_title = || element.descendent_elements().any(|inner| inner.value().name() == "h1");
    match (element.value().name(), element.attr("role")) {
        (_, Some("navigation" | "banner" | "contentinfo" | "search")) => true,
        ("footer" | "aside", _) => is_outside_content(),
        ("header", _) => is_outside_content() && !has_title(),
        _ => false,
    }
}
