//! Numbers and names as the app writes and compares them.

/// With a true minus sign.
pub fn number(value: i32) -> String {
    format!("{}{}", if value < 0 { "−" } else { "" }, value.unsigned_abs())
}

pub fn signed(value: i32) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, number(value))
}

pub fn range(low: i32, high: i32) -> String {
    if low == high {
        return number(low);
    }
    [number(low), number(high)].join(if low < 0 { " to " } else { "–" })
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Joins the parts that are not empty.
pub fn joined(parts: &[&str], between: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// Lower case without accents, so that "alvengaard" finds Álvengaard.
pub fn fold(text: &str) -> String {
    /// The plain letters of À to ß, and of à to ÿ.
    const PLAIN: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo/ouuuuyty";
    let mut folded = String::with_capacity(text.len());
    for letter in text.trim().chars() {
        match letter {
            ..='\x7f' => folded.push(letter.to_ascii_lowercase()),
            'À'..='ÿ' if letter != '×' => folded.push(char::from(PLAIN[letter as usize % 32])),
            '\u{300}'..='\u{36f}' => {}
            '’' | '‘' => folded.push('\''),
            '\u{a0}' => folded.push(' '),
            _ => folded.extend(letter.to_lowercase()),
        }
    }
    folded
}

/// Whether every word of an already folded `query` is somewhere in `texts`.
pub fn matches(query: &str, texts: &[&str]) -> bool {
    if query.is_empty() {
        return true;
    }
    let text = fold(&texts.join(" "));
    query.split(' ').all(|word| text.contains(word))
}
