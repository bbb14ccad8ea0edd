//! RTF's syntax: groups, control words and bytes of text.

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// A control word with its number, or a control symbol such as `~`.
    Control(&'a str, Option<i32>),
    Byte(u8),
}

pub(super) struct Tokens<'a>(pub &'a [u8]);

impl<'a> Tokens<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(count.min(self.0.len()));
        self.0 = rest;
        taken
    }

    fn take_text(&mut self, count: usize) -> &'a str {
        str::from_utf8(self.take(count)).unwrap_or_default()
    }

    fn control(&mut self) -> Token<'a> {
        let letters = self.0.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if letters == 0 {
            return match self.take_text(1) {
                "'" => Token::Byte(u8::from_str_radix(self.take_text(2), 16).unwrap_or(b'?')),
                literal @ ("\\" | "{" | "}") => Token::Byte(literal.as_bytes()[0]),
                "\r" | "\n" => Token::Control("par", None),
                symbol => Token::Control(symbol, None),
            };
        }
        let word = self.take_text(letters);
        let sign = usize::from(matches!(self.0, [b'-', b'0'..=b'9', ..]));
        let digits = self.0[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = self.take_text(sign + digits).parse::<i32>().ok();
        self.take(usize::from(self.0.starts_with(b" ")));
        if word == "bin" {
            self.take(number.unwrap_or(0).max(0) as usize);
        }
        Token::Control(word, number)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            return Some(match *self.take(1).first()? {
                b'{' => Token::Open,
                b'}' => Token::Close,
                b'\\' => self.control(),
                b'\r' | b'\n' | 0 => continue,
                byte => Token::Byte(byte),
            });
        }
    }
}
