//! A record's fields, under the names that its own format gives them.

/// The names that a field may have, with `|` between them and the best first.
pub(super) type Names = &'static str;

/// Case counts only in a two-letter tag, since `AB` is an abstract and `ab` is anything.
fn is_same(field: &str, name: &str) -> bool {
    if name.len() > 2 { field.trim().eq_ignore_ascii_case(name) } else { field == name }
}

fn each(names: Names) -> impl Iterator<Item = &'static str> {
    names.split_terminator('|')
}

pub(super) fn is_among(field: &str, names: Names) -> bool {
    each(names).any(|name| is_same(field, name))
}

/// Names and values, in the record's order. A name may come many times.
#[derive(Default)]
pub(super) struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn push(&mut self, name: &str, value: &str) {
        self.0.push((name.into(), value.trim().into()));
    }

    /// Continues the last field, which is given again if it is one of the `lists`.
    pub fn continue_with(&mut self, line: &str, lists: Names) {
        match self.0.last_mut() {
            _ if line.trim().is_empty() => {}
            Some((name, _)) if is_among(name, lists) => {
                let name = name.clone();
                self.push(&name, line);
            }
            Some((_, value)) => {
                value.extend((!value.is_empty()).then_some(' '));
                value.push_str(line.trim());
            }
            None => {}
        }
    }

    /// The values that are not blank, those of the best name first.
    pub fn values(&self, names: Names) -> impl Iterator<Item = &str> {
        each(names).flat_map(|name| {
            let is_wanted =
                move |(own, value): &&(String, String)| is_same(own, name) && !value.is_empty();
            self.0.iter().filter(is_wanted).map(|(_, value)| &**value)
        })
    }

    pub fn has(&self, names: Names) -> bool {
        self.values(names).next().is_some()
    }

    pub fn remove(&mut self, names: Names, unwanted: impl Fn(&str) -> bool) {
        let names = Vec::from_iter(each(names));
        self.0.retain(|(own, value)| {
            !(names.iter().any(|name| is_same(own, name)) && unwanted(value))
        });
    }

    /// Takes the best value that can be read, and its repeats.
    pub fn take_one(&mut self, names: Names, read: fn(&str) -> Option<String>) -> Option<String> {
        let best = self.values(names).find_map(read)?;
        self.remove(names, |value| read(value).is_some_and(|it| it.eq_ignore_ascii_case(&best)));
        Some(best)
    }

    /// Takes every value of the best name that has any, and other names that say the same.
    pub fn take_best(&mut self, names: Names) -> Vec<String> {
        let best = each(names).find(|name| self.has(name)).map(|name| self.take_all(name));
        let best = best.unwrap_or_default();
        self.remove(names, |value| best == [value]);
        best
    }

    pub fn take_all(&mut self, names: Names) -> Vec<String> {
        let all = self.values(names).map(String::from).collect();
        self.remove(names, |_| true);
        all
    }
}
