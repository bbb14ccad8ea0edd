//! Splits a content stream into operations without building them. lopdf's parser takes some
//! hundred times a stream's size, which a map or a detailed chart makes too much.

pub(super) struct Operation<'a> {
    pub operator: &'a [u8],
    /// As they are written.
    pub operands: &'a [u8],
    /// The operator, and each number, name, string and bracket before it.
    pub tokens: usize,
}

pub(super) struct Operations<'a>(pub &'a [u8]);

impl<'a> Iterator for Operations<'a> {
    type Item = Operation<'a>;

    fn next(&mut self) -> Option<Operation<'a>> {
        let (mut start, mut at, mut tokens) = (0, 0, 0);
        loop {
            let rest = &self.0[at..];
            let first = *rest.first()?;
            let token = &rest[..token_length(rest)];
            at += token.len();
            if first == b'%' || is_space(first) {
                start = if tokens == 0 { at } else { start };
                continue;
            }
            tokens += 1;
            if is_operator(first) && !matches!(token, b"true" | b"false" | b"null") {
                let operands = &self.0[start..at - token.len()];
                let picture = if token == b"ID" { picture_length(&self.0[at..]) } else { 0 };
                self.0 = &self.0[at + picture..];
                return Some(Operation { operator: token, operands, tokens });
            }
        }
    }
}

fn is_space(byte: u8) -> bool {
    byte == 0 || byte.is_ascii_whitespace()
}

fn is_operator(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || matches!(byte, b'\'' | b'"')
}

fn token_length(bytes: &[u8]) -> usize {
    let until = |is_end: fn(u8) -> bool| 1 + bytes[1..].iter().take_while(|&&b| !is_end(b)).count();
    match bytes {
        [b'(', ..] => string_length(bytes),
        [b'<', b'<', ..] => 2,
        [b'<', ..] => until(|byte| byte == b'>'),
        [b'%', ..] => until(|byte| matches!(byte, b'\r' | b'\n')),
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => until(|byte| !matches!(byte, b'0'..=b'9' | b'.')),
        [first, ..] if *first == b'/' || is_operator(*first) => {
            until(|byte| is_space(byte) || b"()<>[]{}/%".contains(&byte))
        }
        _ => 1,
    }
}

fn string_length(bytes: &[u8]) -> usize {
    let (mut depth, mut escaped) = (0_usize, false);
    let end = bytes.iter().position(|&byte| {
        match (std::mem::take(&mut escaped), byte) {
            (false, b'\\') => escaped = true,
            (false, b'(') => depth += 1,
            (false, b')') => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    end.map_or(bytes.len(), |end| end + 1)
}

/// An inline picture's data has no stated length. It ends at an `EI` that plain text follows.
fn picture_length(bytes: &[u8]) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let is_end = |&at: &usize| match &bytes[at..] {
        [before, b'E', b'I', after @ ..] if is_space(*before) || *before == b'>' => {
            after.first().is_none_or(|&byte| is_space(byte)) && after.iter().take(10).all(is_plain)
        }
        _ => false,
    };
    (0..bytes.len()).find(is_end).unwrap_or(bytes.len())
}
