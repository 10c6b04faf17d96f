//! How far apart the two sides are when they notice each other.

use super::conditions::Terrain;
use crate::dice::Expr;
use crate::values::{Choice, choices};

choices! {
    /// The rows of the distance table. From smoke on, they are the cover that a GM can choose.
    Sighting {
        BothSurprised = "Both surprised",
        OneSurprised = "One surprised",
        Fog = "Smoke or heavy fog",
        Dark = "Night or dungeon",
        DenseForest = "Jungle or dense forest",
        LightForest = "Light forest",
        Scrub = "Scrub or brush",
        Grassland = "Grassland",
    }
}

impl Sighting {
    pub const FIRST_COVER: usize = Self::Fog as usize;

    /// What limits sight when nobody is surprised. No terrain means a town.
    pub fn cover(fog: bool, dark: bool, terrain: Option<Terrain>, dense: bool) -> Self {
        match terrain {
            _ if fog => Self::Fog,
            _ if dark => Self::Dark,
            Some(Terrain::Jungle) => Self::DenseForest,
            Some(Terrain::Forest) if dense => Self::DenseForest,
            Some(Terrain::Forest | Terrain::Swamp) | None => Self::LightForest,
            Some(Terrain::Scrub | Terrain::Hills | Terrain::Mountains) => Self::Scrub,
            Some(Terrain::Plains | Terrain::Desert | Terrain::Ocean | Terrain::Arctic) => Self::Grassland,
        }
    }

    pub fn of(surprised: [bool; 2], cover: Self) -> Self {
        match surprised {
            [true, true] => Self::BothSurprised,
            [false, false] => cover,
            _ => Self::OneSurprised,
        }
    }

    /// The dice and the metres to a pip. `None` is the limit of sight.
    pub fn dice(self) -> Option<(Expr, i32)> {
        let rows = [(1, 6, 1), (1, 8, 1), (2, 6, 1), (0, 0, 0), (1, 10, 3), (2, 6, 3), (2, 12, 3), (5, 10, 3)];
        let (count, sides, metres) = rows[self.index()];
        (count > 0).then(|| (Expr::pool(count, sides), metres))
    }

    pub fn formula(self) -> String {
        match self.dice() {
            None => "Limit of sight".into(),
            Some((dice, 1)) => format!("{} m", dice.text()),
            Some((dice, metres)) => format!("{} × {metres} m", dice.text()),
        }
    }
}

pub fn length_text(metres: i32, feet: bool) -> String {
    if feet { format!("{} ft", (metres * 3281 + 500) / 1000) } else { format!("{metres} m") }
}
