//! What the GM says about a leg.

use crate::values::{Set, Within, choices, saved};

choices! { Method { Terrain = "Known World terrain", Modified = "2d10 with modifiers" } }
choices! { Activity { Travel = "Travel", Camp = "Camp", Dungeon = "Dungeon" } }
choices! { Weather { Clear = "Clear", Light = "Light", Moderate = "Moderate", Heavy = "Heavy" } }
choices! { Ground { Open = "Open", Ordinary = "Ordinary", Rough = "Rough" } }
choices! { Forest { None = "None", Light = "Light", Heavy = "Heavy" } }
choices! { Pace { Sneaking = "Sneaking", Normal = "Normal", Fast = "Fast" } }
choices! { Area { Wilderness = "Wilderness", Rural = "Rural", NearTown = "Near a town", InTown = "In a town" } }
choices! { Population { Wild = "Wild", Sparse = "Sparse", Dense = "Dense" } }

choices! {
    Terrain {
        Plains = "Plains", Scrub = "Scrub/brush", Forest = "Forest", Desert = "Desert", Hills = "Hills",
        Mountains = "Mountains", Swamp = "Swamp", Jungle = "Jungle", Ocean = "Ocean", Arctic = "Arctic",
    }
}

choices! {
    /// The boxes that a GM can tick.
    Circumstance {
        Snow = "Snow",
        Fog = "Fog",
        Patrols = "Hostile patrols",
        HueAndCry = "Hue and cry",
        Resting = "Resting",
        ResonantSite = "High resonance site",
        InZone = "In the region's zone",
        March = "Several-day march",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub activity: Activity,
    pub hours: Within<0, 2160>,
    pub minutes: Within<0, 59>,
    pub march_days: Within<1, 90>,
    /// Hours of travel on each day of a march. The rest of the day is camp.
    pub march_hours: Within<1, 24>,
    pub terrain: Terrain,
    pub weather: Weather,
    pub ground: Ground,
    pub forest: Forest,
    pub pace: Pace,
    pub area: Area,
    pub population: Population,
    pub ticked: Set<Circumstance>,
    /// The GM's name for whoever patrols or pursues.
    pub force: String,
    pub mounts: Within<0, 500>,
    pub small_vehicles: Within<0, 100>,
    pub large_vehicles: Within<0, 100>,
    /// The GM's modifier to a 2d10 roll.
    pub roll_modifier: Within<-100, 100>,
    /// The GM's modifier to a chance in 10.
    pub chance_modifier: Within<-10, 10>,
    pub dungeon_level: Within<1, 10>,
    pub dungeon_activity: Within<0, 9>,
}
saved!(Conditions {
    activity hours minutes march_days march_hours terrain weather ground forest pace area population ticked force
    mounts small_vehicles large_vehicles roll_modifier chance_modifier dungeon_level dungeon_activity
});

impl Default for Conditions {
    fn default() -> Self {
        Self {
            activity: Activity::Travel,
            hours: 8.into(),
            minutes: 0.into(),
            march_days: 3.into(),
            march_hours: 8.into(),
            terrain: Terrain::Forest,
            weather: Weather::Clear,
            ground: Ground::Ordinary,
            forest: Forest::Light,
            pace: Pace::Normal,
            area: Area::Wilderness,
            population: Population::Wild,
            ticked: Set::default(),
            force: String::new(),
            mounts: 0.into(),
            small_vehicles: 0.into(),
            large_vehicles: 0.into(),
            roll_modifier: 0.into(),
            chance_modifier: 0.into(),
            dungeon_level: 1.into(),
            dungeon_activity: 0.into(),
        }
    }
}

impl Conditions {
    pub fn has(&self, circumstance: Circumstance) -> bool {
        self.ticked.has(circumstance)
    }

    pub fn is_dungeon(&self) -> bool {
        self.activity == Activity::Dungeon
    }

    pub fn is_march(&self) -> bool {
        self.activity == Activity::Travel && self.has(Circumstance::March)
    }

    pub fn is_raining(&self) -> bool {
        self.weather != Weather::Clear && !self.has(Circumstance::Snow)
    }

    /// Also proposes the ground and forest that go with the terrain.
    pub fn choose_terrain(&mut self, terrain: Terrain) {
        self.terrain = terrain;
        (self.ground, self.forest) = match terrain {
            Terrain::Plains | Terrain::Desert | Terrain::Ocean | Terrain::Arctic => (Ground::Open, Forest::None),
            Terrain::Scrub => (Ground::Ordinary, Forest::None),
            Terrain::Forest => (Ground::Ordinary, Forest::Light),
            Terrain::Hills | Terrain::Mountains | Terrain::Swamp => (Ground::Rough, Forest::None),
            Terrain::Jungle => (Ground::Ordinary, Forest::Heavy),
        };
    }

    /// Open ground has no forest, so the later choice wins.
    pub fn choose_ground(&mut self, ground: Ground) {
        self.ground = ground;
        if ground == Ground::Open {
            self.forest = Forest::None;
        }
    }

    pub fn choose_forest(&mut self, forest: Forest) {
        self.forest = forest;
        if forest != Forest::None && self.ground == Ground::Open {
            self.ground = Ground::Ordinary;
        }
    }
}
