//! The card's parts. One tap rerolls a part; one unfolds its dice, its modifiers and its controls.

use std::rc::Rc;

use crate::campaign::Action;
use crate::campaign::card::{Card, Meeting};
use crate::campaign::leg::{Count, Overrides};
use crate::dice::{Purpose, Roll, RollMap};
use crate::rules::distance::Sighting;
use crate::rules::reaction::Reaction;
use crate::rules::surprise::{Factor, Side, VALUES};
use crate::ui::app;
use crate::ui::view::Asking;
use crate::ui::widgets::*;
use crate::values::Choice;
use crate::values::words::{joined, signed};

const MOST_ROLLS: usize = 24;

/// Each opens the keypad to replace its roll.
pub fn roll_buttons(rolls: &[Roll], wanted: &dyn Fn(Purpose) -> bool) -> El {
    let mut buttons = row();
    for roll in rolls.iter().filter(|roll| wanted(roll.purpose)).take(MOST_ROLLS) {
        let asking =
            Asking { name: "the typed roll".into(), action: None, script: RollMap::default(), need: roll.need() };
        buttons.add(
            icon_button("pen", &roll.describe(), 0, Rc::new(move |_| app::ask(asking.clone()))).styled("button.roll"),
        );
    }
    buttons
}

pub struct Parts<'a> {
    pub card: &'a Card<'a>,
    pub form: Form<Overrides>,
    pub feet: bool,
}

impl Parts<'_> {
    pub fn all(&self) -> El {
        let (card, entry) = (self.card, &self.card.encounter.drawn.entry);
        let level = entry.level().map(|level| format!("level {level}, {} XP", *entry.xp)).unwrap_or_default();
        let what = joined(&[if entry.is_omen() { "Omen or scene" } else { entry.kind.label() }, &level], ", ");
        let mut parts =
            el("div.parts").child(self.part("What", &what, [Purpose::Force, Purpose::Number], &|| self.what()));
        if let Some(count) = card.count {
            parts.add(self.part("How many", &count.to_string(), [Purpose::Number; 2], &|| {
                let handler = self.form.to(|to, input| to.count = Some(input.value.into()));
                el("div.flow").child(number("Number appearing", Count::from(count).field(), handler))
            }));
        }
        if let Some(meeting) = &card.meeting {
            let surprise = meeting.rounds();
            let mood =
                [meeting.mood.reaction.label(), ". ", meeting.mood.reaction.meaning(), " ", &meeting.mood.disposition]
                    .concat();
            parts.add(self.part("Surprise", &surprise, [Purpose::PartySurprise, Purpose::TheirSurprise], &|| {
                self.surprise(meeting)
            }));
            parts.add(
                self.part("Distance", &meeting.how_far(self.feet), [Purpose::Distance; 2], &|| self.distance(meeting)),
            );
            parts.add(self.part("Reaction", &mood, [Purpose::Reaction; 2], &|| self.reaction(meeting)));
        }
        parts
    }

    /// `purposes` are the first and last of the part's rolls.
    fn part(&self, name: &str, value: &str, [first, last]: [Purpose; 2], details: &dyn Fn() -> El) -> El {
        let key = first.index() as i32;
        let is_open = app::view().open == key;
        let unfold = to(|input| app::show(&|view| view.open = if view.open == input.value { 0 } else { input.value }));
        let summary = button("", key, unfold)
            .styled("button.summary")
            .attr("aria-expanded", if is_open { "true" } else { "false" });
        let reroll = icon_button(
            "die",
            &["Reroll ", &name.to_ascii_lowercase()].concat(),
            key,
            Rc::new(move |input| {
                app::act(&input.label.replace("Reroll", "the new roll for"), Action::Reroll(first, last));
            }),
        );
        let part = el("div.part")
            .child(summary.child(text("b", name)).child(text("span", &[" ", value].concat())))
            .child(reroll);
        if !is_open {
            return part;
        }
        let rolls = if first == Purpose::Force { &self.card.encounter.drawn.rolls } else { &self.card.rolls };
        part.child(
            el("div.flow details")
                .child(roll_buttons(rolls, &|purpose| (first..=last).contains(&purpose)))
                .child(details()),
        )
    }

    fn what(&self) -> El {
        let entry = &self.card.encounter.drawn.entry;
        let traits = joined(&[entry.nature.label(), &entry.traits.labels().join(", "), &entry.tags.join(", ")], "; ");
        let rule = "On the bestiary's tables, d100 picks Common (to 70), Uncommon (to 90), Rare (to 97) or Very Rare, then one entry evenly. \
                    Tap a roll to type your own.";
        el("div.flow").child(paragraph(&traits).only_if(!entry.is_omen())).child(hint(rule))
    }

    fn factors(&self, label: &str, meeting: &Meeting, side: Side, weather: bool) -> El {
        let handler = match side {
            Side::Party => self.form.to(|to, input| to.tick(Side::Party, input.choice(), input.on)),
            Side::Them => self.form.to(|to, input| to.tick(Side::Them, input.choice(), input.on)),
        };
        let mut chips = el("fieldset.chips").child(text("legend", label));
        for &factor in Factor::ALL.iter().filter(|factor| factor.is_weather() == weather) {
            let (index, on) = (factor.index(), meeting.factors[side.index()].has(factor));
            chips.add(checkbox(factor.label(), VALUES[index], index, on, handler.clone()));
        }
        chips
    }

    fn surprise(&self, meeting: &Meeting) -> El {
        let mut details = el("div.flow");
        for (side, whose) in ["The party's d10", "Their d10"].into_iter().enumerate() {
            let modifiers = &meeting.surprise[side];
            let sum = if modifiers.0.is_empty() {
                "no modifiers".into()
            } else {
                format!("{} ({})", signed(modifiers.total()), modifiers.describe())
            };
            details.add(paragraph(&format!("{whose}: {}", meeting.exempt[side].unwrap_or(&sum))));
        }
        let by_hand = self.form.to(|to, input| to.surprised[input.index()] = Some(input.on));
        let bits = u32::from(meeting.surprised[0]) | u32::from(meeting.surprised[1]) << 1;
        details
            .child(checkboxes("Surprised", Side::LABELS, bits, by_hand))
            .child(choice("Ambush", meeting.ambush, &[], self.form.to(|to, input| to.ambush = Some(input.choice()))))
            .child(self.factors("For both sides", meeting, Side::Party, true))
            .child(self.factors("True of the party", meeting, Side::Party, false))
            .child(self.factors("True of them", meeting, Side::Them, false))
            .child(hint(
                "A side is surprised on 3 or less. Silence, hiding, smell and each full ten in a group change the other side's roll. \
                 Anticipating needs a known direction; stillness needs no sound at all.",
            ))
    }

    fn distance(&self, meeting: &Meeting) -> El {
        let cover = self
            .form
            .to(|to, input| (to.cover, to.metres) = (Some(Sighting::at(Sighting::FIRST_COVER + input.index())), None));
        let metres = self.form.to(|to, input| to.metres = Some(input.value.into()));
        el("div.flow")
            .child(paragraph(&[meeting.sighting.label(), &meeting.sighting.formula()].join(": ")))
            .child(radios(
                "Cover",
                &Sighting::LABELS[Sighting::FIRST_COVER..],
                &[],
                meeting.cover.index().wrapping_sub(Sighting::FIRST_COVER),
                cover,
            ))
            .child(number("Metres", [meeting.metres.unwrap_or(0), 0, 100_000], metres))
            .child(hint("Surprise decides the distance first. Cover counts only when nobody is surprised."))
    }

    fn reaction(&self, meeting: &Meeting) -> El {
        let (mood, leg) = (&meeting.mood, self.card.leg);
        let odds = Reaction::odds(mood.modifiers.total(), mood.approach);
        let present = leg.situation.party.present();
        let speaker =
            present.iter().position(|member| leg.overrides.speaker.map_or(member.speaker, |id| id == member.id));
        let mut voices = vec!["Least welcome"];
        voices.extend(present.iter().map(|member| member.called()));
        let (ids, choose) = (
            present.iter().map(|member| member.id).collect::<Vec<_>>(),
            self.form.to(|to, input| to.speaker = Some(input.value)),
        );
        let by_id = move |input: &Input| {
            choose(&Input { value: ids.get(input.index().wrapping_sub(1)).copied().unwrap_or(0), ..input.clone() })
        };
        el("div.flow")
            .child(paragraph(mood.fixed.unwrap_or(&mood.modifiers.describe())))
            .child(el("div").child(reaction_bar(odds)).child(hint(&reaction_words(odds))).only_if(mood.fixed.is_none()))
            .child(choice("Their reaction", mood.reaction, &[], self.form.to(|to, input| to.reaction = Some(input.choice()))))
            .child(number("Morale, + toward hostile", leg.overrides.morale.field(), self.form.to(|to, input| to.morale = input.value.into())))
            .child(toggle("They are people: disposition counts", mood.people, self.form.to(|to, input| to.people = Some(input.on))))
            .child(radios("Speaker", &voices, &[], speaker.map_or(0, |index| index + 1), Rc::new(by_id)).only_if(mood.people && !present.is_empty()))
            .child(hint("One 2d10 roll, high for hostile, is read in the column of the party's approach. Overrule it when it makes no sense."))
    }
}
