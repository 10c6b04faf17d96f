//! The conditions form. It shows only the fields that apply, and can edit the last leg instead of the next.

use std::rc::Rc;

use crate::campaign::leg::Start;
use crate::campaign::situation::Situation;
use crate::campaign::{Action, Campaign};
use crate::rules::conditions::{Activity, Area, Circumstance, Forest, Method, Terrain};
use crate::rules::{modified_check as modified, terrain_check};
use crate::ui::app;
use crate::ui::widgets::*;
use crate::values::Choice;

fn correction_form() -> Form<Situation> {
    Form(Rc::new(|input, change| {
        let play = app::campaign().play;
        let Some(leg) = play.leg else { return };
        let mut both = [leg.situation.clone(), play.situation];
        both.iter_mut().for_each(change);
        app::edit(
            &Input { label: ["the correction of ", &input.label].concat(), ..input.clone() },
            Action::Correct(Box::new(both)),
        );
    }))
}

pub fn form(campaign: &Campaign) -> El {
    let corrected = campaign.play.leg.as_ref().filter(|_| app::view().correcting);
    let (situation, form) = match corrected {
        Some(leg) => (&leg.situation, correction_form()),
        None => (&campaign.play.situation, app::situation_form()),
    };
    let head = match corrected {
        Some(leg) => {
            let result = leg.card().map_or("All quiet.".into(), |card| card.headline(campaign.play.settings.feet));
            let done = primary(button(
                "Done",
                0,
                to(|_| {
                    app::show(&|view| view.correcting = false);
                    super::reveal_encounter();
                }),
            ));
            el("div.correcting")
                .child(el("div.heading").child(text("h2", "Correcting the last leg")).child(done))
                .child(hint(&["The same dice now give: ", &result].concat()))
        }
        None => text("h2.unseen", "Conditions"),
    };
    let fields = Fields { situation, form };
    let conditions = &situation.conditions;
    el("section.panel conditions")
        .named("Conditions")
        .child(head)
        .child(choice("Rules", situation.method, &[], fields.form.to(|to, input| to.method = input.choice())))
        .child(preset_buttons(campaign).only_if(corrected.is_none() && !campaign.play.presets.is_empty()))
        .child(choice(
            "Activity",
            conditions.activity,
            &[],
            fields.form.to(|to, input| to.conditions.activity = input.choice()),
        ))
        .child(fields.duration().only_if(corrected.is_none_or(|leg| leg.start == Start::Journey)))
        .child(if conditions.is_dungeon() { fields.dungeon(corrected.is_none()) } else { fields.outdoors() })
}

fn preset_buttons(campaign: &Campaign) -> El {
    let apply = to(|input| {
        let mut play = app::campaign().play;
        let Some(preset) = play.presets.iter().find(|preset| preset.name == input.label) else { return };
        let in_zone = play.situation.conditions.has(Circumstance::InZone);
        play.situation.conditions = preset.conditions.clone();
        // The zone belongs to the region, which a preset leaves alone.
        play.situation.conditions.ticked.set(Circumstance::InZone, in_zone);
        app::act("the preset", Action::Situate(play.situation));
    });
    campaign.play.presets.iter().fold(row(), |row, preset| row.child(button(&preset.name, 0, apply.clone())))
}

struct Fields<'a> {
    situation: &'a Situation,
    form: Form<Situation>,
}

impl Fields<'_> {
    fn tick(&self, circumstance: Circumstance, modifier: i32) -> El {
        self.tick_as(circumstance.label(), circumstance, modifier)
    }

    fn tick_as(&self, label: &str, circumstance: Circumstance, modifier: i32) -> El {
        let handler = self.form.to(|to, input| to.conditions.ticked.set(input.choice(), input.on));
        checkbox(label, modifier, circumstance.index(), self.situation.conditions.has(circumstance), handler)
    }

    fn duration(&self) -> El {
        let (conditions, form) = (&self.situation.conditions, &self.form);
        let fields = if conditions.is_march() {
            el("div.numbers")
                .child(number(
                    "Days",
                    conditions.march_days.field(),
                    form.to(|to, input| to.conditions.march_days = input.value.into()),
                ))
                .child(number(
                    "Travel each day, h",
                    conditions.march_hours.field(),
                    form.to(|to, input| to.conditions.march_hours = input.value.into()),
                ))
                .child(number(
                    "Camp each day, h",
                    [24 - *conditions.march_hours, 0, 23],
                    form.to(|to, input| to.conditions.march_hours = (24 - input.value).into()),
                ))
        } else {
            el("div.numbers")
                .child(number(
                    "Hours",
                    conditions.hours.field(),
                    form.to(|to, input| to.conditions.hours = input.value.into()),
                ))
                .child(stepped_number(
                    "Minutes",
                    conditions.minutes.field(),
                    10,
                    form.to(|to, input| to.conditions.minutes = input.value.into()),
                ))
        };
        let march = row().child(self.tick(Circumstance::March, 0)).only_if(conditions.activity == Activity::Travel);
        el("div.flow").child(fields).child(march).child(problem(self.situation.stretches().err().unwrap_or_default()))
    }

    /// The boxes that hold in any activity.
    fn site(&self, boxes: El) -> El {
        let zone = self.situation.region.place().zone.as_ref();
        boxes
            .child(self.tick(Circumstance::ResonantSite, 0))
            .child(zone.map_or_else(nothing, |zone| self.tick_as(&zone.name, Circumstance::InZone, 0)))
    }

    fn dungeon(&self, with_actions: bool) -> El {
        let (conditions, form) = (&self.situation.conditions, &self.form);
        let numbers = el("div.numbers")
            .child(number(
                "Dungeon level",
                conditions.dungeon_level.field(),
                form.to(|to, input| to.conditions.dungeon_level = input.value.into()),
            ))
            .child(number(
                "Activity bonus",
                conditions.dungeon_activity.field(),
                form.to(|to, input| to.conditions.dungeon_activity = input.value.into()),
            ));
        let actions = row()
            .child(button("One turn, 10 min", 0, to(|_| super::roll("the turn", Action::DungeonTurn))))
            .child(button("Noise check", 0, to(|_| super::now(Start::Noise))));
        el("div.flow dungeon")
            .child(actions.only_if(with_actions))
            .child(numbers)
            .child(self.site(row().child(self.tick(Circumstance::Resting, 0))))
    }

    fn outdoors(&self) -> El {
        let (conditions, form) = (&self.situation.conditions, &self.form);
        let by_2d10 = self.situation.method == Method::Modified;
        let in_town = by_2d10 && conditions.area == Area::InTown;
        let terrain = choice(
            "Terrain",
            conditions.terrain,
            if by_2d10 { &[] } else { &terrain_check::BASE },
            form.to(|to, input| to.conditions.choose_terrain(input.choice())),
        );
        let weather = choice(
            "Weather",
            conditions.weather,
            if by_2d10 { &modified::WEATHER } else { &[] },
            form.to(|to, input| to.conditions.weather = input.choice()),
        );
        let is_dense =
            form.to(|to, input| to.conditions.choose_forest(if input.on { Forest::Heavy } else { Forest::Light }));
        let boxes = row().child(self.tick(Circumstance::Snow, 0)).child(self.tick(Circumstance::Fog, 0)).child(
            toggle("Dense forest", conditions.forest == Forest::Heavy, is_dense)
                .only_if(!by_2d10 && conditions.terrain == Terrain::Forest),
        );
        el("div.flow")
            .child(terrain.styled("fieldset.chips terrains").only_if(!in_town))
            .child(weather)
            .child(self.site(boxes))
            .child(if by_2d10 { self.modifiers(in_town) } else { self.chances() })
    }

    fn members(&self) -> El {
        number(
            "Members",
            self.situation.party.members_field(),
            self.form.to(|to, input| to.party.set_members(input.value)),
        )
    }

    fn chances(&self) -> El {
        let (conditions, form) = (&self.situation.conditions, &self.form);
        let modifier = number(
            "GM's modifier",
            conditions.chance_modifier.field(),
            form.to(|to, input| to.conditions.chance_modifier = input.value.into()),
        );
        el("div.flow by-terrain")
            .child(choice(
                "Population",
                conditions.population,
                &terrain_check::POPULATION,
                form.to(|to, input| to.conditions.population = input.choice()),
            ))
            .child(el("div.numbers").child(self.members()).child(modifier))
    }

    fn modifiers(&self, in_town: bool) -> El {
        let (conditions, form) = (&self.situation.conditions, &self.form);
        let area = conditions.area.index();
        let force = text_field(
            "Who is after them",
            "Cadman riders",
            &conditions.force,
            form.to(|to, input| to.conditions.force = input.text.clone()),
        );
        let numbers = el("div.numbers")
            .child(self.members())
            .child(number(
                "Mounts and pack animals",
                conditions.mounts.field(),
                form.to(|to, input| to.conditions.mounts = input.value.into()),
            ))
            .child(number(
                "Small vehicles, to 6 ft",
                conditions.small_vehicles.field(),
                form.to(|to, input| to.conditions.small_vehicles = input.value.into()),
            ))
            .child(number(
                "Large vehicles, over 6 ft",
                conditions.large_vehicles.field(),
                form.to(|to, input| to.conditions.large_vehicles = input.value.into()),
            ))
            .child(number(
                "GM's modifier",
                conditions.roll_modifier.field(),
                form.to(|to, input| to.conditions.roll_modifier = input.value.into()),
            ));
        el("div.flow")
            .child(
                choice(
                    "Ground",
                    conditions.ground,
                    &modified::GROUND,
                    form.to(|to, input| to.conditions.choose_ground(input.choice())),
                )
                .only_if(!in_town),
            )
            .child(
                choice(
                    "Forest",
                    conditions.forest,
                    &modified::FOREST,
                    form.to(|to, input| to.conditions.choose_forest(input.choice())),
                )
                .only_if(!in_town),
            )
            .child(
                choice(
                    "Pace",
                    conditions.pace,
                    &modified::PACE,
                    form.to(|to, input| to.conditions.pace = input.choice()),
                )
                .only_if(conditions.activity == Activity::Travel),
            )
            .child(choice(
                "Area",
                conditions.area,
                &modified::POPULATION,
                form.to(|to, input| to.conditions.area = input.choice()),
            ))
            .child(
                row()
                    .child(self.tick(Circumstance::Patrols, modified::PATROLS[area]))
                    .child(self.tick(Circumstance::HueAndCry, modified::HUE_AND_CRY[area])),
            )
            .child(force.only_if(self.situation.is_hunted()))
            .child(numbers)
    }
}
