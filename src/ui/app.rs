//! The signals, and the one way from a tap to a saved campaign.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use leptos::prelude::{ArcRwSignal, Notify, Read, ReadUntracked, UntrackableGuard, Write};
use leptos::reactive::graph::Observer;

use super::view::{Asking, Device, Sheet, View};
use super::widgets::{Form, Input};
use crate::browser::route::Screen;
use crate::browser::{page, storage};
use crate::campaign::situation::Situation;
use crate::campaign::{Action, Campaign, Halt, History, Settings};
use crate::dice::{Dice, NoDice, RandomDice, RollMap, ScriptedDice};
use crate::formats::save::{Full, Session};

/// A second tap on a button that rolls, this soon after the first, is a slip of the finger.
const DOUBLE_TAP_MS: f64 = 350.0;

struct Signals {
    session: ArcRwSignal<Session>,
    view: ArcRwSignal<View>,
    device: ArcRwSignal<Device>,
}

fn signals() -> &'static Signals {
    SIGNALS.with(|signals| *signals)
}

thread_local! {
    static SIGNALS: &'static Signals = Box::leak(Box::new(Signals {
        session: ArcRwSignal::new(Session::open(storage::shelf(), page::random_seed() as u32)),
        view: ArcRwSignal::default(),
        device: ArcRwSignal::default(),
    }));
    static DICE: RefCell<RandomDice> = RefCell::new(RandomDice::seeded(page::random_seed()));
    static LAST_ROLL: RefCell<(String, f64)> = RefCell::default();
    static TYPING: Cell<bool> = const { Cell::new(false) };
}

/// A view subscribes to what it reads. A handler only reads.
fn read<T: 'static>(signal: &'static ArcRwSignal<T>) -> impl Deref<Target = T> {
    if Observer::get().is_some() { signal.read() } else { signal.read_untracked() }
}

#[inline(never)]
pub fn session() -> impl Deref<Target = Session> {
    read(&signals().session)
}

#[inline(never)]
pub fn view() -> impl Deref<Target = View> {
    read(&signals().view)
}

#[inline(never)]
pub fn device() -> impl Deref<Target = Device> {
    read(&signals().device)
}

/// A copy that shares its long lists, for a handler to read while it makes an action.
pub fn campaign() -> Campaign {
    session().campaign().clone()
}

pub fn show(edit: &dyn Fn(&mut View)) {
    edit(&mut signals().view.write());
}

pub fn report(edit: &dyn Fn(&mut Device)) {
    edit(&mut signals().device.write());
}

pub fn toast(message: &str) {
    report(&|device| device.toast = message.into());
}

pub fn open_sheet(sheet: Option<Sheet>) {
    show(&|view| view.open_sheet(sheet));
}

/// Redraws only if `change` says that there is something new to see.
pub fn change_session(change: &mut dyn FnMut(&mut Session) -> bool) {
    let mut session = signals().session.write();
    if !change(&mut session) {
        session.untrack();
    }
}

pub fn with_dice(roll: &mut dyn FnMut(&mut RandomDice)) {
    DICE.with_borrow_mut(roll);
}

/// Catches up with other tabs.
pub fn follow() {
    let mut changed = false;
    change_session(&mut |session| {
        changed = session.follow();
        changed
    });
    if changed {
        show(&|view| view.typed = None);
        save();
        super::lifecycle::read_ahead(0);
    }
}

/// Every tap starts from what other tabs have saved, and ends by redrawing, which puts a refused control back.
pub fn handle(run: &dyn Fn()) {
    follow();
    if !device().toast.is_empty() {
        toast("");
    }
    run();
    signals().view.notify();
}

pub fn save_now() {
    let mut saved = false;
    change_session(&mut |session| {
        let before = (session.full, session.id(), session.notices());
        saved = session.is_dirty();
        session.save();
        before != (session.full, session.id(), session.notices())
    });
    if saved {
        super::lifecycle::after_save();
    }
}

pub fn save() {
    storage::locked(Box::new(save_now));
}

pub fn act(name: &str, action: Action) {
    let rolls = matches!(
        action,
        Action::SetOut
            | Action::Continue
            | Action::DungeonTurn
            | Action::Now(_)
            | Action::Reroll(..)
            | Action::PreRoll
            | Action::RunPlan(_)
            | Action::BringIn(_)
    );
    if rolls {
        let now = page::milliseconds();
        if LAST_ROLL.with_borrow(|(last, at)| last == name && (0.0..DOUBLE_TAP_MS).contains(&(now - at))) {
            return;
        }
        LAST_ROLL.set((name.into(), now));
    }
    resume(name, action, RollMap::default(), false);
}

/// An edit from a form. Keystrokes in one field make one undo step.
pub fn edit(input: &Input, action: Action) {
    TYPING.set(input.typing);
    act(&input.label.to_ascii_lowercase().replace("gm's", "GM's"), action);
    TYPING.set(false);
}

/// Applies an action with the rolls typed so far. In own-dice mode a missing roll opens the keypad, unless `app_rolls`.
pub fn resume(name: &str, action: Action, script: RollMap, app_rolls: bool) {
    let before = campaign();
    let asks = before.play.settings.own_dice && !app_rolls;
    let outcome = DICE.with_borrow_mut(|random| {
        let rest: &mut dyn Dice = if asks { &mut NoDice } else { random };
        before.apply(action.clone(), &mut ScriptedDice { script: &script, rest })
    });
    match outcome {
        Ok(next) => {
            let leg_id = |campaign: &Campaign| campaign.play.leg.as_ref().map(|leg| leg.id);
            let is_new_leg = leg_id(&next) != leg_id(&before);
            record(name, next);
            show(&|view| {
                if view.asking.is_some() {
                    view.open_sheet(None);
                }
                if is_new_leg {
                    (view.correcting, view.open) = (false, 0);
                }
            });
            if is_new_leg {
                super::play::reveal_encounter();
            }
        }
        Err(Halt::Need(need)) => ask(Asking { name: name.into(), action: Some(action), script, need }),
        Err(Halt::Refused(why)) => toast(why),
    }
}

pub fn ask(asking: Asking) {
    show(&|view| {
        view.open_sheet(Some(Sheet::Keypad));
        view.asking = Some(asking.clone());
    });
}

fn record(name: &str, next: Campaign) {
    thread_local!(static WAS_TYPING: Cell<bool> = const { Cell::new(false) });
    let merge = WAS_TYPING.replace(TYPING.get()) && TYPING.get();
    change_history(&|history| {
        history.record(name, next.clone(), merge);
        true
    });
}

fn change_history(change: &dyn Fn(&mut History) -> bool) {
    change_session(&mut |session| change(&mut session.history).then(|| session.touch()).is_some());
    show(&|view| view.typed = None);
    save();
}

pub fn undo() {
    LAST_ROLL.take();
    change_history(&|history| history.undo());
}

pub fn redo() {
    change_history(&|history| history.redo());
}

pub fn situation_form() -> Form<Situation> {
    Form(Rc::new(|input, change| {
        let mut situation = campaign().play.situation;
        change(&mut situation);
        edit(input, Action::Situate(situation));
    }))
}

pub fn settings_form() -> Form<Settings> {
    Form(Rc::new(|input, change| {
        let mut settings = campaign().play.settings;
        change(&mut settings);
        edit(input, Action::Configure(settings));
    }))
}

/// Adds a table, entry or plan, and opens its editor.
pub fn add_and_open(name: &str, action: Action, screen: Screen) {
    let id = *campaign().play.next_id;
    act(name, action);
    screen.open(id);
}

type Management = dyn Fn(&mut Session) -> Result<(), Full>;

/// A change that is written whole or refused whole, such as an import.
pub fn manage(change: Rc<Management>) {
    storage::locked(Box::new(move || {
        let mut outcome = Ok(());
        change_session(&mut |session| {
            session.follow();
            outcome = change(session);
            true
        });
        if outcome.is_err() {
            toast("That does not fit in this browser's storage, so nothing was changed. Make room in Settings.");
        }
        super::lifecycle::take_stock();
        super::lifecycle::read_ahead(0);
    }));
}
