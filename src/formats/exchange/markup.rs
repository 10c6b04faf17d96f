//! Other tools' inline dice and links, to and from a row's own `2d4` and `[Name]`.

use crate::dice::Expr;
use crate::world::table::text::{Token, tokens};

/// Replaces each `open…close` by what `replace` makes of its inside. That may also take some of the text after it.
pub fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replace: &dyn Fn(&str, &mut &str) -> Option<String>,
) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once(open) {
        let Some((inside, mut after)) = opened.split_once(close) else { break };
        out += before;
        let replaced = replace(inside, &mut after);
        rest = if replaced.is_some() { after } else { opened };
        out += replaced.as_deref().unwrap_or(open);
    }
    out + rest
}

/// A formula as row text, in brackets if the words after it would read as more of it.
pub fn inline_dice(formula: &str, after: &str) -> Option<String> {
    let dice = formula.replace(' ', "");
    Expr::parse(&dice).ok()?;
    let in_place = dice.clone() + &after.chars().take(20).collect::<String>();
    let stands_alone = Expr::leading(&in_place).is_none_or(|read| read.is_ok_and(|read| read.text() == dice));
    let is_glued = after.starts_with(|next: char| next.is_ascii_alphanumeric()) && dice.contains(['d', 'D']);
    Some(if stands_alone && !is_glued { dice } else { format!("[{dice}]") })
}

/// Dice in the plain notation that Foundry and Obsidian read.
pub fn plain_formula(dice: &str) -> String {
    let dice = dice.to_lowercase().replace(['×', 'x'], "*").replace(['−', '–'], "-").replace("d%", "d100");
    let mut plain = String::new();
    for (index, letter) in dice.char_indices() {
        if letter == 'd' && !plain.ends_with(|before: char| before.is_ascii_digit()) {
            let is_d66 =
                dice[index..].starts_with("d66") && !dice[index + 3..].starts_with(|next: char| next.is_ascii_digit());
            plain.push(if is_d66 { '\0' } else { '1' });
        }
        plain.push(letter);
    }
    plain.replace("\0d66", "(1d6*10+1d6)")
}

/// Writes a row's text with each kind of token in the other tool's way.
pub fn rewrite(
    text: &str,
    words: &dyn Fn(&str) -> String,
    dice: &dyn Fn(&str) -> String,
    name: &dyn Fn(&str) -> String,
) -> String {
    let write = |token: &Token| match token {
        Token::Words(text) | Token::BadDice(text, _) => words(text),
        Token::Dice(inline) => dice(&plain_formula(inline.text())),
        Token::Name(text) => name(text),
    };
    tokens(text).iter().map(write).collect()
}

/// Undoes what PDFs and word processors do to text.
pub fn one_line(text: &str) -> String {
    let text =
        text.replace(['\n', '\u{a0}', '\u{202f}', '\u{2009}'], " ").replace(['\u{ad}', '\u{200b}', '\u{feff}'], "");
    [("ﬁ", "fi"), ("ﬂ", "fl"), ("ﬀ", "ff"), ("ﬃ", "ffi"), ("ﬄ", "ffl")]
        .iter()
        .fold(
            text,
            |text, (ligature, letters)| if text.contains(ligature) { text.replace(ligature, letters) } else { text },
        )
        .trim()
        .into()
}
