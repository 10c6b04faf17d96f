//! What a creature does when it sees the party first.

use crate::values::choices;

choices! { Nature { Curious = "Curious", Peaceful = "Peaceful", Timid = "Timid", Cunning = "Cunning", Aggressive = "Aggressive" } }
choices! { Intent { Leaves = "Leaves them alone", Follows = "Follows", Trap = "Sets a trap", Attacks = "Attacks" } }

impl Nature {
    pub fn suggests(self) -> Intent {
        match self {
            Self::Peaceful | Self::Timid => Intent::Leaves,
            Self::Curious => Intent::Follows,
            Self::Cunning => Intent::Trap,
            Self::Aggressive => Intent::Attacks,
        }
    }
}

impl Intent {
    /// Such a spotter stays on Play until the GM brings it in or drops it.
    pub fn lingers(self) -> bool {
        matches!(self, Self::Follows | Self::Trap)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Trap | Self::Attacks)
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Leaves => "They leave the party alone.",
            Self::Follows => "They follow.",
            Self::Trap => "They set a trap.",
            Self::Attacks => "They attack.",
        }
    }
}
