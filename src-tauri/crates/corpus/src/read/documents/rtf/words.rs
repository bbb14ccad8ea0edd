//! What RTF's control words mean for the text.

/// Where a group's text goes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Destination {
    #[default]
    Text,
    FontTable,
    FieldCode,
    /// The stand-in for older programs, which a group with the Unicode text follows.
    StandIn,
    Nowhere,
}

pub(super) fn destination(word: &str) -> Option<Destination> {
    Some(match word {
        "fonttbl" => Destination::FontTable,
        "fldinst" => Destination::FieldCode,
        "upr" => Destination::StandIn,
        "colortbl" | "stylesheet" | "info" | "listtable" | "listoverridetable" | "revtbl"
        | "filetbl" | "header" | "headerl" | "headerr" | "headerf" | "footer" | "footerl"
        | "footerr" | "footerf" | "ftnsep" | "ftnsepc" | "ftncn" | "aftnsep" | "aftnsepc"
        | "aftncn" | "pict" | "nonshppict" | "objdata" | "NeXTGraphic" | "sp" | "shprslt"
        | "nonesttables" | "annotation" | "xe" | "tc" | "listtext" | "pntext" | "pn"
        | "mmathPict" | "template" => Destination::Nowhere,
        // The properties of an equation's parts.
        _ if word.starts_with('m') && word.ends_with("Pr") => Destination::Nowhere,
        _ => return None,
    })
}

/// After `\*`, a group is skipped unless it starts with one of these.
pub(super) fn may_hold_text(word: &str) -> bool {
    ["fldinst", "footnote", "ud", "shpinst", "moMath", "moMathPara"].contains(&word)
}

pub(super) fn character(word: &str) -> Option<&'static str> {
    Some(match word {
        "line" | "page" | "column" => "\n",
        "tab" => "\t",
        "_" => "-",
        "~" => "\u{A0}",
        "emdash" => "—",
        "endash" => "–",
        "emspace" | "enspace" | "qmspace" => " ",
        "bullet" => "•",
        "lquote" => "‘",
        "rquote" => "’",
        "ldblquote" => "“",
        "rdblquote" => "”",
        "zwj" => "\u{200D}",
        "zwnj" => "\u{200C}",
        _ => return None,
    })
}
