//! One tab's open campaign: its undo history and its save.

use std::rc::Rc;

use super::catalogue::Catalogue;
use super::pieces::pieces_of;
use super::shelf::{Full, MemoryShelf, Shelf};
use super::store::{Aside, Store, Vault, split_key};
use crate::campaign::{Campaign, History};

const NEWER: &str = "was saved by a newer Watchfire and is left untouched. Update the app to open it.";

pub struct Session {
    pub history: History,
    pub(super) store: Store,
    /// The campaign has changes that storage lacks.
    dirty: bool,
    /// The last save did not fit.
    pub full: bool,
    /// Nothing outlives the tab.
    pub in_memory: bool,
    /// Leftovers of broken-off saves have been cleared, and the campaign is in the catalogue.
    tidy: bool,
}

impl Session {
    /// No shelf means that storage is blocked. `token` is a random number.
    pub fn open(shelf: Option<Rc<dyn Shelf>>, token: u32) -> Self {
        let in_memory = shelf.is_none();
        let vault = Vault::new(shelf.unwrap_or_else(|| Rc::new(MemoryShelf::default())), token);
        let Some(catalogue) = Catalogue::read(&vault) else {
            let session = Self::open(None, token);
            session.store.vault.notify(format!("What this browser holds {NEWER}"));
            return session;
        };
        let store = Store::new(&vault, 0);
        let mut session =
            Self { history: History::default(), store, dirty: false, full: false, in_memory, tidy: false };
        session.open_current(&catalogue);
        session
    }

    pub(super) fn open_current(&mut self, catalogue: &Catalogue) {
        let others = catalogue.campaigns.iter().map(|listing| listing.id).filter(|id| *id != catalogue.current);
        let mut live = [catalogue.current].into_iter().chain(others).filter(|id| catalogue.is_live(*id));
        if !live.any(|id| self.load(id)) {
            self.adopt(Store::new(self.vault(), catalogue.unused_id(self.vault())), Campaign::default());
        }
    }

    pub(super) fn load(&mut self, id: i32) -> bool {
        let mut store = Store::new(self.vault(), id);
        let known = if id == self.store.id { self.campaign().clone() } else { Campaign::default() };
        let Some(campaign) = store.load(&known) else {
            self.vault().notify(format!("A campaign {NEWER}"));
            return false;
        };
        self.adopt(store, campaign);
        true
    }

    fn adopt(&mut self, store: Store, campaign: Campaign) {
        (self.store, self.history) = (store, History::new(campaign));
        (self.dirty, self.full, self.tidy) = (false, false, false);
    }

    pub(super) fn vault(&self) -> &Rc<Vault> {
        &self.store.vault
    }

    pub fn campaign(&self) -> &Campaign {
        &self.history.now
    }

    pub fn id(&self) -> i32 {
        self.store.id
    }

    /// Call after changing `history`.
    pub fn touch(&mut self) {
        self.dirty = true;
    }

    pub fn is_dirty(&self) -> bool {
        self.dirty
    }

    /// Catches up with another tab's writes, which clears undo. Returns whether there were any.
    /// Work that only this tab has becomes a campaign of its own, so that neither tab erases the other's.
    pub fn follow(&mut self) -> bool {
        let Some(catalogue) = Catalogue::read(self.vault()) else {
            if !self.in_memory {
                let campaign = self.campaign().clone();
                pieces_of(&campaign).iter().for_each(|piece| _ = piece.heading());
                *self = Self::open(Some(self.vault().shelf.clone()), 0);
                self.history.now = campaign;
            }
            return true;
        };
        let (id, listed) = (self.id(), catalogue.campaigns.iter().any(|listing| listing.id == self.id()));
        let binned = listed && !catalogue.is_live(id);
        let is_stale = self.store.is_stale();
        if !binned && !is_stale {
            return false;
        }
        let theirs = self.vault().head(id);
        let raced = is_stale
            && matches!(&theirs, Some(Ok(head)) if self.store.is_stored() && head.revision == self.store.revision);
        let wiped = theirs.is_none() && catalogue.campaigns.is_empty();
        if self.dirty || raced || wiped {
            let mut campaign = self.campaign().clone();
            let notice = if wiped {
                "This browser's storage was cleared. The open campaign is saved again; any others need a backup."
            } else {
                campaign.play.settings.name += " (this tab)";
                "Another tab changed this campaign at the same time, so this tab now has its own copy."
            };
            self.vault().notify(notice.into());
            self.adopt(Store::new(self.vault(), catalogue.unused_id(self.vault())), campaign);
            self.dirty = true;
        } else if binned || theirs.is_none() || !self.load(id) {
            self.open_current(&catalogue);
        }
        true
    }

    /// Saves whatever is unsaved. When that does not fit, the last good save stays whole and `full` is set.
    pub fn save(&mut self) {
        if self.dirty {
            self.follow();
            self.full = self.store.save(&self.history.now).and_then(|()| self.tidy_up()).is_err();
            self.dirty = self.full;
        }
    }

    fn tidy_up(&mut self) -> Result<(), Full> {
        if !self.tidy {
            let id = self.id();
            let catalogue = self.edit_catalogue(&|catalogue| {
                catalogue.list(id);
                catalogue.current = id;
            })?;
            self.sweep(&catalogue);
            self.tidy = true;
        }
        Ok(())
    }

    pub(super) fn sweep(&self, catalogue: &Catalogue) {
        let shelf = &self.vault().shelf;
        for key in shelf.keys() {
            let Some((id, name)) = split_key(&key) else { continue };
            let listed = catalogue.campaigns.iter().any(|listing| listing.id == id);
            if !listed || id == self.id() && !self.store.uses(name) {
                shelf.remove(&key);
            }
        }
    }

    pub(super) fn edit_catalogue(&self, edit: &dyn Fn(&mut Catalogue)) -> Result<Catalogue, Full> {
        let mut catalogue = Catalogue::read(self.vault()).ok_or(Full)?;
        edit(&mut catalogue);
        catalogue.write(self.vault()).map(|()| catalogue)
    }

    /// Saves `next` at once, or changes nothing if it does not fit.
    pub fn record_if_it_fits(&mut self, name: &str, next: Campaign) -> Result<(), Full> {
        self.store.save(&next)?;
        self.history.record(name, next, false);
        self.dirty = self.tidy_up().is_err();
        self.full = self.dirty;
        Ok(())
    }

    /// Records the removal of journal days. Full storage has no room for a new piece until the old ones go.
    pub fn record_archive(&mut self, name: &str, next: Campaign) {
        let kept: Vec<i32> = next.journal.all().iter().map(|record| record.id).collect();
        let mut archived = Vec::new();
        for piece in &self.campaign().journal.0 {
            if piece.items().iter().all(|record| !kept.contains(&record.id)) {
                archived.extend(piece.name.get().cloned());
            }
        }
        self.history.record(name, next, false);
        self.touch();
        self.save();
        if self.full && self.store.shed(&archived).is_ok() {
            self.save();
        }
    }

    /// Reads the `nth` piece ahead of need, so that taps stay quick and damage shows early. False past the last.
    pub fn read_ahead(&self, nth: usize) -> bool {
        pieces_of(self.campaign()).get(nth).map(|piece| piece.heading()).is_some()
    }

    pub fn notices(&self) -> Vec<String> {
        self.vault().notices.borrow().clone()
    }

    pub fn dismiss_notices(&self) {
        self.vault().notices.borrow_mut().clear();
    }

    pub fn asides(&self) -> Vec<Aside> {
        self.vault().asides()
    }

    pub fn discard_asides(&self) {
        self.vault().discard_asides();
    }
}
