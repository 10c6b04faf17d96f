use watchfire::campaign::card::Card;
use watchfire::campaign::leg::{Overrides, Start};
use watchfire::campaign::situation::Situation;
use watchfire::campaign::{Action, Campaign};
use watchfire::dice::{Chance, Dice, Need, Purpose, Roll};
use watchfire::formats::exchange::{Job, Reply, Request, answer};
use watchfire::rules::conditions::{Forest, Method};
use watchfire::world::books::Books;
use watchfire::world::entry::{Entry, Kind};
use watchfire::world::place::{Region, world};
use watchfire::world::table::{Audit, Row, Shape, Table};

/// Totals by purpose, each used once, in order. Unlisted rolls are quiet: a low 2d10 check, else the highest total.
pub struct Script(pub Vec<(Purpose, i32)>);

impl Dice for Script {
    fn roll(&mut self, need: &Need) -> Option<Roll> {
        let (low, high) = need.dice.range();
        let quiet = if need.purpose == Purpose::Check && high == 20 { low } else { high };
        let total =
            self.0.iter().position(|(purpose, _)| *purpose == need.purpose).map_or(quiet, |at| self.0.remove(at).1);
        assert!((low..=high).contains(&total), "{total} cannot be rolled for {need:?}");
        Some(need.typed(total))
    }
}

pub fn act(campaign: &Campaign, action: Action, script: &[(Purpose, i32)]) -> Campaign {
    let mut dice = Script(script.to_vec());
    let next = campaign.apply(action, &mut dice).unwrap();
    assert_eq!(dice.0, [], "these rolls were never asked for");
    next
}

pub fn with(campaign: &Campaign, edit: impl FnOnce(&mut Situation)) -> Campaign {
    let mut situation = campaign.play.situation.clone();
    edit(&mut situation);
    act(campaign, Action::Situate(situation), &[])
}

pub fn new(edit: impl FnOnce(&mut Situation)) -> Campaign {
    with(&Campaign::default(), edit)
}

/// Four on foot under 2d10, with no modifier.
pub fn by_2d10(edit: impl FnOnce(&mut Situation)) -> Campaign {
    new(|situation| {
        (situation.method, situation.conditions.forest) = (Method::Modified, Forest::None);
        edit(situation);
    })
}

pub fn for_hours(campaign: &Campaign, hours: i32) -> Campaign {
    with(campaign, |situation| situation.conditions.hours = hours.into())
}

pub fn at_hour(campaign: &Campaign, hour: i32) -> Campaign {
    act(campaign, Action::SetClock(hour * 60), &[])
}

pub fn region(name: &str) -> Region {
    Region(world().places.iter().position(|place| place.name == name).unwrap())
}

/// The starter set off, and only these entries on.
pub fn stocked(campaign: &Campaign, entries: &[Entry]) -> Campaign {
    let mut campaign = act(campaign, Action::Import(Vec::new(), entries.to_vec()), &[]);
    campaign.play.settings.starter = false;
    campaign
}

pub fn wolves() -> Entry {
    let number = Some(watchfire::dice::Expr::pool(2, 6));
    Entry { plural: "wolves".into(), number, ..Entry::named("Wolf", Kind::Beast) }
}

pub fn meet(campaign: &Campaign, entry: Entry, script: &[(Purpose, i32)]) -> Campaign {
    act(&stocked(campaign, &[entry]), Action::Now(Start::Roll), script)
}

pub fn overrule(campaign: &Campaign, edit: impl FnOnce(&mut Overrides), script: &[(Purpose, i32)]) -> Campaign {
    let mut overrides = campaign.play.leg.as_ref().unwrap().overrides.clone();
    edit(&mut overrides);
    act(campaign, Action::Override(overrides), script)
}

pub fn card(campaign: &Campaign) -> Card<'_> {
    campaign.play.leg.as_ref().unwrap().card().unwrap()
}

pub fn headline(campaign: &Campaign) -> String {
    card(campaign).headline(false)
}

pub fn is_quiet(campaign: &Campaign) -> bool {
    campaign.play.leg.as_ref().unwrap().encounter.is_none()
}

pub fn clock(campaign: &Campaign) -> String {
    watchfire::rules::clock::time_text(*campaign.play.trail.clock)
}

pub fn journal(campaign: &Campaign) -> Vec<&str> {
    campaign.journal.all().iter().map(|record| record.text.as_str()).collect()
}

pub fn ratio(chance: Chance) -> f64 {
    chance.ways as f64 / chance.out_of as f64
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
}

/// Runs `run` for every way that its dice can fall, and gives each result with its probability.
/// Only rolls for `purposes` branch; the others are quiet.
pub fn enumerate<T>(purposes: &[Purpose], run: &dyn Fn(&mut dyn Dice) -> T) -> Vec<(T, f64)> {
    struct Odometer<'a> {
        purposes: &'a [Purpose],
        faces: Vec<(i32, i32)>,
        next: usize,
    }
    impl Dice for Odometer<'_> {
        fn roll(&mut self, need: &Need) -> Option<Roll> {
            if !self.purposes.contains(&need.purpose) {
                return Script(Vec::new()).roll(need);
            }
            let total = need.dice.total(&mut |sides| {
                if self.next == self.faces.len() {
                    self.faces.push((1, sides));
                }
                self.next += 1;
                self.faces[self.next - 1].0
            });
            Some(need.typed(total))
        }
    }
    let (mut dice, mut results) = (Odometer { purposes, faces: Vec::new(), next: 0 }, Vec::new());
    loop {
        dice.next = 0;
        let result = run(&mut dice);
        results.push((result, dice.faces.iter().map(|(_, sides)| 1.0 / f64::from(*sides)).product()));
        while dice.faces.pop_if(|(face, sides)| face == sides).is_some() {}
        let Some(last) = dice.faces.last_mut() else { return results };
        last.0 += 1;
    }
}

pub fn share<T>(results: &[(T, f64)], test: impl Fn(&T) -> bool) -> f64 {
    results.iter().filter(|(result, _)| test(result)).map(|(_, weight)| weight).sum()
}

pub fn table(name: &str, shape: Shape, dice: &str, rows: &[(&str, &str)]) -> Table {
    let rows = rows.iter().map(|(on, text)| Row::new(on, text)).collect();
    Table { name: name.into(), shape, dice: dice.into(), rows, ..Table::default() }
}

pub fn audit(tables: &[Table], index: usize) -> Audit {
    Audit::of(&Books::new(Vec::new(), true, tables.iter().collect()), index)
}

pub fn problems(tables: &[Table]) -> Vec<String> {
    audit(tables, 0).problems.into_iter().map(|problem| problem.text).collect()
}

pub fn import(text: &str) -> Reply {
    answer(&Request { job: Job::Import, text: text.into(), ..Request::default() })
}

pub fn rows(table: &Table) -> Vec<(&str, &str)> {
    table.rows.iter().map(|row| (row.on.as_str(), row.text.as_str())).collect()
}
