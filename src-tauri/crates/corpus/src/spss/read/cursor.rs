//! Takes values from the front of an SPSS file's bytes. `None` means that the file is damaged.

#[derive(Clone, Copy, Default)]
pub(super) enum Order {
    #[default]
    Little,
    Big,
}

impl Order {
    /// From this order to little-endian, or back.
    pub fn little<const N: usize>(self, mut bytes: [u8; N]) -> [u8; N] {
        if let Self::Big = self {
            bytes.reverse();
        }
        bytes
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'a> {
    pub rest: &'a [u8],
    pub order: Order,
}

impl<'a> Cursor<'a> {
    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..length)
    }

    fn little<const N: usize>(&mut self) -> Option<[u8; N]> {
        Some(self.order.little(self.take(N)?.try_into().ok()?))
    }

    pub fn byte(&mut self) -> Option<usize> {
        self.take(1).map(|byte| byte[0].into())
    }

    pub fn int(&mut self) -> Option<i32> {
        self.little().map(i32::from_le_bytes)
    }

    pub fn count(&mut self) -> Option<usize> {
        self.int()?.try_into().ok()
    }

    pub fn offset(&mut self) -> Option<usize> {
        self.little().map(u64::from_le_bytes)?.try_into().ok()
    }

    pub fn float(&mut self) -> Option<f64> {
        self.little().map(f64::from_le_bytes)
    }

    /// Bytes that follow their count.
    pub fn counted(&mut self) -> Option<&'a [u8]> {
        let length = self.count()?;
        self.take(length)
    }
}
