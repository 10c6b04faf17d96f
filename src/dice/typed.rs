//! Reading the GM's own dice: a total, or each face.

use super::{Distribution, Expr};
use crate::values::words::{counted, number, range};

impl Expr {
    /// The total that `typed` stands for, or why these dice cannot show it.
    pub fn read_typed(&self, typed: &str) -> Result<i32, String> {
        let (low, high) = self.range();
        let gives = format!("{} gives {}", self.text(), range(low, high));
        let typed = typed.replace('−', "-").replace([',', '+'], " ");
        let parts: Vec<&str> = typed.split(' ').filter(|part| !["", "and"].contains(part)).collect();
        let mut values = Vec::new();
        for part in &parts {
            values.push(part.parse::<i32>().map_err(|_| format!("“{part}” is not a possible roll: {gives}."))?);
        }
        let sides = self.sides();
        let percentile = sides == [100];
        let total = match values[..] {
            [] => return Err(format!("Type the roll: {gives}.")),
            [0] if percentile && parts[0] == "00" => self.total(&mut |_| 100),
            [total] => total,
            [tens @ 0..=90, ones @ 0..=9] if percentile && tens % 10 == 0 => {
                self.total(&mut |_| if tens + ones == 0 { 100 } else { tens + ones })
            }
            _ => self.read_faces(&values, &sides).map_err(|why| format!("{why}: {gives}."))?,
        };
        let in_range = (low..=high).contains(&total);
        if in_range && Distribution::of(self).is_none_or(|all| all.find(total).is_ok()) {
            return Ok(total);
        }
        Err(format!("{} is not possible: {gives}{}.", number(total), if in_range { ", with gaps" } else { "" }))
    }

    fn read_faces(&self, faces: &[i32], sides: &[i32]) -> Result<i32, String> {
        if faces.len() != sides.len() {
            return Err(format!("Type the total, or {}", counted(sides.len(), "face", "faces")));
        }
        if let Some((face, sides)) = faces.iter().zip(sides).find(|(face, sides)| !(1..=**sides).contains(*face)) {
            return Err(format!("A d{sides} has no {}", number(*face)));
        }
        let mut faces = faces.iter();
        Ok(self.total(&mut |_| faces.next().copied().unwrap_or(1)))
    }
}
