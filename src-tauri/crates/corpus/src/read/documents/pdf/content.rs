//! Cuts a content stream down to the operations that place text.

use super::operations::{Operation, Operations};

pub(super) fn write(content: &mut Vec<u8>, operands: &[u8], operator: &[u8]) {
    [operands, operator, b"\n"].iter().for_each(|part| content.extend_from_slice(part));
}

/// Every state that the result saves, it also restores, so it can be set inside another stream.
pub(super) fn text_only(content: &[u8]) -> Vec<u8> {
    let (mut kept, mut saves, mut text_end) = (Vec::new(), Vec::new(), 0);
    for Operation { operator, operands, .. } in Operations(content) {
        match operator {
            b"q" => {
                saves.push(kept.len() as u32);
                write(&mut kept, b"", operator);
            }
            b"Q" => match saves.pop().map(|save| save as usize) {
                Some(save) if save >= text_end => kept.truncate(save),
                Some(_) => write(&mut kept, b"", operator),
                None => {}
            },
            b"BT" | b"ET" | b"cm" | b"Tc" | b"Tw" | b"Tz" | b"TL" | b"Tf" | b"Ts" | b"Td"
            | b"TD" | b"Tm" | b"T*" => write(&mut kept, operands, operator),
            b"Tj" | b"TJ" | b"Do" => write(&mut kept, operands, operator),
            // They show text on the next line, and pdf-extract passes them by.
            b"'" | b"\"" => {
                let string = operands.iter().position(|byte| b"(<".contains(byte)).unwrap_or(0);
                write(&mut kept, b"", b"T*");
                write(&mut kept, &operands[string..], b"Tj");
            }
            _ => {}
        }
        if matches!(operator, b"Tj" | b"TJ" | b"Do" | b"'" | b"\"") {
            text_end = kept.len();
        }
    }
    kept.truncate(text_end);
    let open = Operations(&kept).fold(0_usize, |open, operation| match operation.operator {
        b"q" => open + 1,
        b"Q" => open.saturating_sub(1),
        _ => open,
    });
    kept.extend(b"Q\n".repeat(open));
    kept
}
