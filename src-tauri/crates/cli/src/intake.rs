//! The flags of `new` that merge, split or clean its input, or leave a part of it out.

use clap::{Args, ValueEnum};
use tagalong_app::Error;
use tagalong_corpus::{Cleaning, Split, Table};
use tagalong_study::Unwatched;
use tagalong_study::import::{Import, Merging, Roles};

#[derive(Args)]
#[command(next_help_heading = "References, long texts and personal data")]
pub struct Intake {
    /// Take the records of one paper for one
    #[arg(long, conflicts_with = "split")]
    merge: Option<Merge>,
    /// Make a row of each passage of the text, or of its last column if it has several
    #[arg(long)]
    split: Option<Unit>,
    /// A speaker whose passages are kept but never labelled; may be repeated
    #[arg(long, value_name = "SPEAKER")]
    leave_out: Vec<String>,
    /// Leave markup, quoted replies and signatures out of what is read
    #[arg(long)]
    clean: bool,
    /// A column to leave out of the project; may be repeated
    #[arg(long, value_name = "COLUMN")]
    drop: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Merge {
    /// By DOI, title, authors, year, journal and pages
    References,
}

#[derive(Clone, Copy, ValueEnum)]
enum Unit {
    Paragraph,
    Sentence,
    /// All that one speaker says before the next
    Turn,
}

impl Intake {
    /// The table and the roles that the project is made from.
    pub fn apply(self, table: Table, mut roles: Roles) -> Result<(Table, Roles), Error> {
        let dropped =
            self.drop.iter().map(|name| table.column(name)).collect::<Result<Vec<_>, _>>()?;
        if roles.text.iter().any(|name| table.column(name).is_ok_and(|own| dropped.contains(&own)))
        {
            return Err(tagalong_corpus::Error::TextIsDropped.into());
        }
        let cleaning = if self.clean { Cleaning::Cleaned } else { Cleaning::AsWritten };
        let split = match self.split {
            Some(unit) => {
                // The columns that are left out are no candidates for the text.
                let others = Roles { also: self.drop.clone(), ..roles.clone() };
                let text = Import::new(&table, &others, &Unwatched)?.text.columns;
                roles.text = Vec::from_iter(text.last().map(|&at| table.columns()[at].clone()));
                Some(Split { unit: unit.into(), column: roles.text.concat(), cleaning })
            }
            None => {
                roles.cleaning = cleaning;
                None
            }
        };
        roles.merging = self.merge.map_or(Merging::None, |Merge::References| Merging::References);
        roles.left_out = self.leave_out;
        Ok((tagalong_corpus::Intake { drop: self.drop, split }.apply(table)?, roles))
    }
}

impl From<Unit> for tagalong_corpus::Unit {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Paragraph => Self::Paragraph,
            Unit::Sentence => Self::Sentence,
            Unit::Turn => Self::Turn,
        }
    }
}
