//! What a row's text holds: words, inline dice and names in square brackets.

use super::spans::number_appearing;
use crate::dice::{DiceError, Expr};

#[derive(Debug, PartialEq)]
pub enum Token<'a> {
    Words(&'a str),
    Dice(Expr),
    /// Looks like dice but cannot be rolled, so it stays as words.
    BadDice(&'a str, DiceError),
    Name(&'a str),
}

/// Longer than any name, so that an unclosed bracket costs little to pass over.
const LONGEST_NAME: usize = 300;

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let bytes = text.as_bytes();
    let (mut tokens, mut words_from, mut at) = (Vec::new(), 0, 0);
    while at < bytes.len() {
        let starts_word = at == 0 || !(bytes[at - 1].is_ascii_alphanumeric() || bytes[at - 1] == b'_');
        let found = match bytes[at] {
            b'[' => name(&text[at..]),
            b'0'..=b'9' | b'd' | b'D' | b'(' if starts_word && has_die_soon(&bytes[at..]) => dice(&text[at..]),
            _ => None,
        };
        let Some((token, length)) = found else {
            at += 1;
            continue;
        };
        if words_from < at {
            tokens.push(Token::Words(&text[words_from..at]));
        }
        tokens.push(token);
        at += length;
        words_from = at;
    }
    if words_from < text.len() {
        tokens.push(Token::Words(&text[words_from..]));
    }
    tokens
}

/// A cheap look ahead, which spares the grammar most numbers and words.
fn has_die_soon(bytes: &[u8]) -> bool {
    let is_die = |pair: &[u8]| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%']);
    bytes.windows(2).take(20).any(is_die)
}

fn name(text: &str) -> Option<(Token<'_>, usize)> {
    let end = 1 + text.bytes().skip(1).take(LONGEST_NAME).position(|byte| matches!(byte, b'[' | b']'))?;
    let name = text[1..end].trim();
    let token = match Expr::leading(name) {
        Some(Ok(dice)) if dice.text() == name => Token::Dice(dice),
        _ => Token::Name(name),
    };
    (text.as_bytes()[end] == b']' && !name.is_empty()).then_some((token, end + 1))
}

fn dice(text: &str) -> Option<(Token<'_>, usize)> {
    match Expr::leading(text)? {
        // In "wolves (2d4)" the brackets are the GM's punctuation.
        Ok(dice) if dice.text().starts_with('(') && dice.text().ends_with(')') && !dice.text()[1..].contains('(') => {
            None
        }
        Ok(dice) => {
            let length = dice.text().len();
            Some((Token::Dice(dice), length))
        }
        Err(error) => {
            let word = text.split(' ').next()?;
            word.contains(['d', 'D']).then_some((Token::BadDice(word, error), word.len()))
        }
    }
}

/// How many more times a row such as "Roll twice" rolls its own table.
pub fn repeats(text: &str) -> Option<usize> {
    let orders = [
        ("roll twice", 2),
        ("roll again twice", 2),
        ("roll two times", 2),
        ("roll three times", 3),
        ("roll thrice", 3),
    ];
    let text = text.trim().trim_end_matches('.');
    let starts = |order: &str| text.get(..order.len()).is_some_and(|head| head.eq_ignore_ascii_case(order));
    // "Roll twice on [Beasts]" is about another table.
    let order = orders.iter().find(|(order, _)| starts(order) && !text.contains('['));
    let again = ["roll again", "reroll", "re-roll"].iter().any(|order| text.eq_ignore_ascii_case(order));
    order.map(|(_, times)| *times).or(again.then_some(1))
}

/// "Wolves (2d4)" and "Dire wolf 1d6": a short name, then how many.
pub fn trailing_number(text: &str) -> Option<(&str, Expr)> {
    let (name, count, most_words) = match text.trim_end().strip_suffix(')') {
        Some(open) => open.rsplit_once(" (").map(|(name, count)| (name, count, 4))?,
        None => text.trim_end().rsplit_once(' ').map(|(name, count)| (name, count, 2))?,
    };
    let is_name = name.split(' ').count() <= most_words && !name.contains(|letter: char| letter.is_ascii_digit());
    let dice = number_appearing(count).ok().filter(|dice| is_name && dice.range().0 > 0 && !dice.sides().is_empty())?;
    // "Cliff (2d6 m)" is no count.
    count.ends_with(|last: char| last.is_ascii_digit()).then_some((name.trim_end_matches([',', ':']), dice))
}
