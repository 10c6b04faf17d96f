//! Any table as plain ranges with the same odds, for formats that have no categories or shared slots.

use crate::dice::{MAX_TOTAL, gcd};
use crate::world::table::{Layout, Shape, Span, Table, chances, spans};

use super::markup::plain_formula;

/// The formula and each row's ranges.
pub fn flatten(table: &Table) -> Result<(String, Vec<Span>), String> {
    let layout = Layout::of(table);
    if let Some(problem) = layout.problems.first() {
        let row = problem.row.map(|row| format!(", row {}", row + 1)).unwrap_or_default();
        return Err(format!("Fix “{}”{row} first. {}", table.name, problem.text));
    }
    let shares_slots = table.shape == Shape::Slots && (2..=20).any(|slot| layout.rows_on(slot).len() > 1);
    if let (Some(dice), false) = (&layout.dice, shares_slots) {
        let (lowest, highest) = dice.range();
        let close = |span: &Span| Span {
            low: if span.low == spans::LOWEST { lowest.min(span.high) } else { span.low },
            high: if span.high == spans::HIGHEST { highest.max(span.low) } else { span.high },
            row: span.row,
        };
        return Ok((plain_formula(dice.text()), layout.spans.iter().map(close).collect()));
    }

    let too_fine = || format!("“{}” has odds too fine for one die. Export it as CSV.", table.name);
    let chances = chances(table, &layout).ok_or_else(too_fine)?;
    let mut sides = 1;
    for chance in &chances {
        let out_of = chance.out_of / gcd(chance.ways, chance.out_of);
        sides = Some(sides / gcd(sides, out_of) * out_of)
            .filter(|sides| *sides <= MAX_TOTAL as u128)
            .ok_or_else(too_fine)?;
    }
    let (mut flat, mut high) = (Vec::new(), 0);
    for (row, chance) in chances.iter().enumerate() {
        if chance.is_impossible() {
            return Err(format!("Fix “{}”, row {} first. It cannot be rolled.", table.name, row + 1));
        }
        let low = high + 1;
        high += (chance.ways * sides / chance.out_of) as i32;
        flat.push(Span { low, high, row });
    }
    Ok((format!("1d{sides}"), flat))
}
