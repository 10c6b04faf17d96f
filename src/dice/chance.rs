//! A probability as integer weights.

#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub ways: u128,
    pub out_of: u128,
}

/// Decimal, so that short runs of tenths and hundredths stay exact.
const FIXED_POINT: u128 = 1_000_000_000_000_000_000;

impl Chance {
    pub const NEVER: Self = Self { ways: 0, out_of: 1 };

    pub fn new(ways: i32, out_of: i32) -> Self {
        Self { ways: ways.max(0) as u128, out_of: out_of.max(1) as u128 }
    }

    pub fn is_impossible(self) -> bool {
        self.ways == 0
    }

    pub fn is_certain(self) -> bool {
        self.ways >= self.out_of
    }

    /// Both happen. For small denominators only.
    pub fn and(self, other: Self) -> Self {
        Self { ways: self.ways * other.ways, out_of: self.out_of * other.out_of }
    }

    /// Either of two things that cannot both happen. `None` if the denominator outgrows 128 bits.
    pub fn or(self, other: Self) -> Option<Self> {
        let out_of = (self.out_of / gcd(self.out_of, other.out_of)).checked_mul(other.out_of)?;
        Some(Self { ways: self.ways * (out_of / self.out_of) + other.ways * (out_of / other.out_of), out_of })
    }

    /// Rounded to fixed point, but never to impossible or certain unless it is.
    pub fn at_least_one(chances: &[Self]) -> Self {
        let mut possible = chances.iter().filter(|each| !each.is_impossible());
        // Once the product has rounded to zero, the slow 128-bit steps that remain cannot change it.
        let step =
            |quiet: u128, each: &Self| Some(quiet * (each.out_of - each.ways) / each.out_of).filter(|quiet| *quiet > 0);
        let quiet = possible.try_fold(FIXED_POINT, step).unwrap_or(0);
        let certain = chances.iter().any(|each| each.is_certain());
        Self { ways: FIXED_POINT - if certain { 0 } else { quiet.max(1) }, out_of: FIXED_POINT }
    }

    /// Tenths of a percent, rounded half up.
    pub fn per_mille(self) -> i32 {
        let spare = 12u32.saturating_sub(self.out_of.leading_zeros());
        let (ways, out_of) = (self.ways >> spare, self.out_of >> spare);
        ((ways * 2000 + out_of) / (out_of * 2)) as i32
    }

    /// At most one decimal, and 0% or 100% only when exact.
    pub fn percent(self) -> String {
        match self.per_mille() {
            0 if !self.is_impossible() => "<0.1%".into(),
            1000 if !self.is_certain() => ">99.9%".into(),
            tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

/// Greatest common divisor.
pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
