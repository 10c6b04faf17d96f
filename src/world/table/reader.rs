//! Rolls a table, or reads a piece of row text, down to one entry for the card.

use std::rc::Rc;

use super::spans::number_appearing;
use super::text::{Token, repeats, tokens, trailing_number};
use super::{Layout, Shape, Table};
use crate::dice::{Expr, Need, Purpose, Roller};
use crate::values::words::{fold, number};
use crate::world::books::{Books, Named};
use crate::world::entry::{Entry, Kind};

pub const MAX_DEPTH: usize = 20;
const MAX_SUB_ROLLS: i32 = 1_000;
/// Rows that nest long rows could otherwise grow without bound.
const MAX_RESULT_BYTES: usize = 100_000;

enum Stop {
    Need(Need),
    Limit(String),
}

impl From<Need> for Stop {
    fn from(need: Need) -> Self {
        Self::Need(need)
    }
}

pub struct Reader<'a, 'r> {
    books: &'a Books<'a>,
    roller: &'a mut Roller<'r>,
    /// Gaps and empty categories met on the way.
    pub notes: Vec<String>,
    layouts: Vec<(&'a Table, Rc<Layout>)>,
    /// The tables being rolled, outermost first.
    path: Vec<&'a str>,
    rolls: i32,
    text: String,
    /// Dice at the very start are the number appearing, and are left for the card to roll.
    number: Option<Expr>,
    /// The entry that the result starts with, which lends the result its kind and traits.
    entry: Option<&'a Entry>,
}

impl<'a, 'r> Reader<'a, 'r> {
    pub fn new(books: &'a Books<'a>, roller: &'a mut Roller<'r>) -> Self {
        let (notes, layouts, path) = (Vec::new(), Vec::new(), Vec::new());
        Self { books, roller, notes, layouts, path, rolls: 0, text: String::new(), number: None, entry: None }
    }

    pub fn roll(&mut self, table: &'a Table) -> Result<Entry, Need> {
        let outcome = self.table(table);
        self.finish(outcome)
    }

    pub fn read(&mut self, text: &str) -> Result<Entry, Need> {
        let outcome = self.text(text);
        self.finish(outcome)
    }

    fn finish(&mut self, outcome: Result<(), Stop>) -> Result<Entry, Need> {
        match outcome {
            Err(Stop::Need(need)) => return Err(need),
            Err(Stop::Limit(text)) => {
                return Ok(Entry { text, ..Entry::named("The table gave no result", Kind::Omen) });
            }
            Ok(()) => {}
        }
        let (text, number) = (self.text.trim(), self.number.take());
        let entry = self.entry.cloned().unwrap_or_default();
        if self.entry.is_some() && [&entry.name, &entry.plural].iter().any(|name| *name == text) {
            return Ok(Entry { number: number.or(entry.number.clone()), ..entry });
        }
        let plain = fold(text.trim_end_matches('.'));
        if number.is_none() && ["", "-", "—", "none", "nothing", "no encounter"].contains(&plain.as_str()) {
            return Ok(Entry::named("Nothing", Kind::Omen));
        }
        let (name, plural) =
            if number.is_some() { (format!("1 {text}"), text.into()) } else { (text.into(), String::new()) };
        Ok(Entry { id: 0, name, plural, number, text: String::new(), ..entry })
    }

    /// The key of the next roll.
    fn next(&mut self) -> Result<i32, Stop> {
        self.rolls += 1;
        if self.rolls > 1 + MAX_SUB_ROLLS {
            return Err(Stop::Limit("One result takes up to 1,000 sub-rolls, and this one needs more.".into()));
        }
        Ok(self.rolls)
    }

    fn table(&mut self, table: &'a Table) -> Result<(), Stop> {
        if self.path.len() > MAX_DEPTH {
            let again = self.path.iter().rposition(|name| *name == table.name);
            let path = again.map(|from| format!(" It loops: {} → {}.", self.path[from..].join(" → "), table.name));
            return Err(Stop::Limit(format!("Tables nest up to 20 levels deep.{}", path.unwrap_or_default())));
        }
        self.path.push(&table.name);
        let (mut results, mut wanted) = (0, 1);
        while results < wanted {
            let rows = self.rows(table)?;
            if let Some(times) = rows.iter().find_map(|row| repeats(&table.rows[*row].text)) {
                // Only the first such row counts; later ones are rolled again.
                wanted = if wanted == 1 { times } else { wanted };
                continue;
            }
            for (nth, row) in rows.iter().enumerate() {
                self.text.push_str(if results + nth > 0 { "; " } else { "" });
                self.text(&table.rows[*row].text)?;
            }
            results += 1;
        }
        self.path.pop();
        Ok(())
    }

    fn rows(&mut self, table: &'a Table) -> Result<Vec<usize>, Stop> {
        let known = self.layouts.iter().find(|(known, _)| std::ptr::eq(*known, table)).map(|known| known.1.clone());
        let layout = known.unwrap_or_else(|| {
            let layout = Rc::new(Layout::of(table));
            self.layouts.push((table, layout.clone()));
            layout
        });
        let key = self.next()?;
        if let Some(picked) = layout.categories.roll(self.roller, key)? {
            self.notes.extend(picked.fallback());
            return Ok(vec![picked.row]);
        }
        let Some(dice) = &layout.dice else {
            return Err(Stop::Limit(format!("“{}” has no dice or rows that can be rolled.", table.name)));
        };
        let total = self.roller.roll(Purpose::Table, key, dice)?;
        let rows = layout.rows_on(total);
        if rows.is_empty() {
            self.notes.push(format!("“{}” has no row for {}.", table.name, number(total)));
        } else if table.shape == Shape::Slots {
            return Ok(vec![rows[self.roller.pick(Purpose::Entry, key, rows.len())?]]);
        }
        Ok(rows)
    }

    fn at_start(&self) -> bool {
        self.number.is_none() && self.text.trim().is_empty()
    }

    fn dice(&mut self, dice: &Expr) -> Result<i32, Stop> {
        let key = self.next()?;
        Ok(self.roller.roll(Purpose::Table, key, dice)?)
    }

    fn text(&mut self, mut text: &str) -> Result<(), Stop> {
        if self.at_start()
            && let Some((name, dice)) = trailing_number(text)
        {
            (text, self.number) = (name, Some(dice));
        }
        let tokens = tokens(text);
        for (index, token) in tokens.iter().enumerate() {
            let words_follow = matches!(tokens.get(index + 1), Some(Token::Words(next)) if next.starts_with(' '));
            match token {
                Token::Dice(dice) if self.at_start() && words_follow && dice.range().0 > 0 => {
                    self.number = Some(dice.clone());
                }
                Token::Dice(dice) => {
                    let total = self.dice(dice)?;
                    self.text.push_str(&number(total));
                }
                Token::Words(words) | Token::BadDice(words, _) => self.words(words),
                Token::Name(name) => match self.books.named(name) {
                    Some(Named::Table(table)) => self.table(self.books.tables[table])?,
                    Some(Named::Entry(entry)) => self.entry(self.books.entries[entry])?,
                    None => self.text.push_str(&format!("[{name}]")),
                },
            }
            if self.text.len() > MAX_RESULT_BYTES {
                return Err(Stop::Limit("One result takes up to 100,000 characters, and this one is longer.".into()));
            }
        }
        Ok(())
    }

    fn words(&mut self, mut words: &str) {
        if self.at_start()
            && let Some((count, rest)) = words.split_once(' ')
            && count.starts_with(|first: char| ('1'..='9').contains(&first))
            && let Ok(dice) = number_appearing(count)
        {
            (self.number, words) = (Some(dice), rest);
        }
        self.text.push_str(words);
    }

    fn entry(&mut self, entry: &'a Entry) -> Result<(), Stop> {
        if self.text.trim().is_empty() {
            self.entry = Some(entry);
        }

        let before = self.text.trim_end().rsplit(' ').next().unwrap_or_default();
        let words = match (before.parse::<i32>(), &entry.number) {
            (Ok(1), _) => entry.name.clone(),
            (Ok(_), _) => entry.many().into(),
            _ if before.is_empty() && self.number.is_some() => entry.many().into(),
            (_, None) => entry.name.clone(),
            (_, Some(dice)) if before.is_empty() => {
                self.number = Some(dice.clone());
                entry.many().into()
            }
            (_, Some(dice)) => entry.counted(self.dice(dice)?.max(1)),
        };
        self.text.push_str(&words);
        Ok(())
    }
}
