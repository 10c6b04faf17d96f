//! One campaign on the shelf: immutable pieces, and a head that lists them.
//! A save writes new pieces, then the head, then drops old pieces, so it has either happened or not.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::pieces::{Fetch, attach, pieces_of};
use super::shelf::{Full, Shelf};
use super::{Unreadable, VERSION, read_versioned};
use crate::campaign::{Campaign, Play};
use crate::values::{json, saved};

const ASIDE: &str = "aside:";

#[derive(Default)]
pub struct Head {
    version: i32,
    pub revision: i32,
    pub play: Play,
    pieces: Vec<String>,
}
saved!(Head { version revision play pieces });

/// A damaged save that was set aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Aside {
    pub key: String,
    pub text: String,
}

/// The shelf, with what has gone wrong on it. Pieces are read late, so they share this to report damage.
pub struct Vault {
    pub shelf: Rc<dyn Shelf>,
    /// Counts up from a random start, which sets this tab's piece names apart from another's.
    serial: Cell<u32>,
    pub notices: RefCell<Vec<String>>,
    /// Damaged saves with no room for their copy yet. Nothing is written over them until there is.
    waiting: RefCell<Vec<Aside>>,
    /// Pieces that turned out to be damaged or missing.
    lost: RefCell<Vec<String>>,
}

impl Vault {
    pub fn new(shelf: Rc<dyn Shelf>, token: u32) -> Rc<Self> {
        let (notices, waiting, lost) = Default::default();
        Rc::new(Self { shelf, serial: token.into(), notices, waiting, lost })
    }

    pub fn notify(&self, notice: String) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    pub fn set_aside(&self, key: &str, text: String, what: &str) {
        self.notify(format!("{what} was damaged. It is set aside for download in Settings, and the rest has opened."));
        if !self.asides().iter().any(|aside| aside.text == text) {
            self.waiting.borrow_mut().push(Aside { key: format!("{ASIDE}{key}:{}", self.unique()), text });
            let _ = self.keep_asides();
        }
    }

    pub fn keep_asides(&self) -> Result<(), Full> {
        let mut waiting = self.waiting.borrow_mut();
        while let Some(aside) = waiting.last() {
            self.shelf.set(&aside.key, &aside.text)?;
            waiting.pop();
        }
        Ok(())
    }

    pub fn asides(&self) -> Vec<Aside> {
        let mut all = self.waiting.borrow().clone();
        for key in self.shelf.keys().into_iter().filter(|key| key.starts_with(ASIDE)) {
            all.extend(self.shelf.get(&key).map(|text| Aside { key, text }));
        }
        all
    }

    pub fn discard_asides(&self) {
        self.asides().iter().for_each(|aside| self.shelf.remove(&aside.key));
        self.waiting.borrow_mut().clear();
    }

    fn unique(&self) -> String {
        self.serial.replace(self.serial.get().wrapping_add(1)).to_string()
    }

    pub fn head(&self, id: i32) -> Option<Result<Head, Unreadable>> {
        self.shelf.get(&key(id, "head")).map(|text| read_head(&text))
    }
}

fn key(id: i32, name: &str) -> String {
    format!("{id}:{name}")
}

/// The campaign that a key belongs to, and the rest of the key.
pub fn split_key(key: &str) -> Option<(i32, &str)> {
    key.split_once(':').and_then(|(id, name)| Some((id.parse().ok()?, name)))
}

fn read_head(text: &str) -> Result<Head, Unreadable> {
    let head = read_versioned(text, |head: &Head| head.version)?;
    crate::formats::backup::check_play(&head.play).map_err(|why| Unreadable::Damaged(why.into()))?;
    Ok(head)
}

pub struct Store {
    pub vault: Rc<Vault>,
    pub id: i32,
    pub revision: i32,
    /// The head as this tab last saw it.
    seen: Option<String>,
    /// The pieces which that head lists.
    pieces: Vec<String>,
}

impl Store {
    pub fn new(vault: &Rc<Vault>, id: i32) -> Self {
        Self { vault: vault.clone(), id, revision: 0, seen: None, pieces: Vec::new() }
    }

    pub fn is_stored(&self) -> bool {
        self.seen.is_some()
    }

    /// Whether another tab has written since this one read or wrote.
    pub fn is_stale(&self) -> bool {
        self.vault.shelf.get(&key(self.id, "head")) != self.seen
    }

    /// `None` if a newer version wrote it. Pieces already in `known` are not read again.
    pub fn load(&mut self, known: &Campaign) -> Option<Campaign> {
        let text = self.vault.shelf.get(&key(self.id, "head"));
        let mut campaign = Campaign::default();
        let recovered = match read_head(text.as_deref().unwrap_or_default()) {
            Ok(head) => {
                (self.revision, self.pieces, campaign.play) = (head.revision, head.pieces, head.play);
                false
            }
            Err(Unreadable::Newer) => return None,
            Err(Unreadable::Damaged(_)) => {
                let what = "The save of the clock, party and conditions";
                match text.clone() {
                    Some(text) => self.vault.set_aside(&key(self.id, "head"), text, what),
                    None => self.vault.notify(format!("{what} is missing from storage. The rest has opened.")),
                }
                self.pieces = self.stray_pieces();
                true
            }
        };
        self.seen = text;
        attach(&mut campaign, &self.pieces, known, &self.fetch());
        if recovered {
            campaign.play.settings.name = "Recovered campaign".into();
            campaign.play.next_id = crate::formats::backup::highest_id(&campaign).saturating_add(1).into();
            campaign.journal.newest_first().take(1).for_each(|last| campaign.play.trail.clock = last.at);
        }
        Some(campaign)
    }

    /// Without a head, the pieces' names give their order. Of two with one first id, one is left from a broken-off save.
    fn stray_pieces(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        let stem = |name: &str| name.split('.').next().map(|stem| (stem.len(), stem.to_string()));
        for key in self.vault.shelf.keys() {
            if let Some((_, name)) = split_key(&key).filter(|(id, name)| *id == self.id && *name != "head")
                && let Err(index) = names.binary_search_by_key(&stem(name), |known| stem(known))
            {
                names.insert(index, name.into());
            }
        }
        names
    }

    fn fetch(&self) -> Fetch {
        let (vault, id) = (self.vault.clone(), self.id);
        Rc::new(move |name, items| {
            let (key, kind) = (key(id, name), name.split('-').next().unwrap_or_default());
            match vault.shelf.get(&key) {
                Some(text) if json::read_into(&text, items).is_ok() => return true,
                Some(text) => vault.set_aside(&key, text, &format!("Part of the {kind}")),
                None => vault.notify(format!("Part of the {kind} is missing from storage. The rest has opened.")),
            }
            vault.lost.borrow_mut().push(name.into());
            false
        })
    }

    pub fn save(&mut self, campaign: &Campaign) -> Result<(), Full> {
        let (mut pieces, mut written) = (Vec::new(), Vec::new());
        let outcome = self.write(campaign, &mut pieces, &mut written);
        if outcome.is_ok() {
            written = std::mem::replace(&mut self.pieces, pieces);
            written = differing(&written, &self.pieces);
        }
        written.iter().for_each(|name| self.vault.shelf.remove(&key(self.id, name)));
        outcome
    }

    fn write(&mut self, campaign: &Campaign, names: &mut Vec<String>, written: &mut Vec<String>) -> Result<(), Full> {
        self.vault.keep_asides()?;
        let mut pieces = pieces_of(campaign);
        pieces.retain(|piece| piece.name().get().is_none_or(|name| !self.vault.lost.borrow().contains(name)));
        for piece in &pieces {
            let name = piece.name().get_or_init(|| {
                let (kind, first) = piece.heading();
                format!("{kind}-{first}.{}", self.vault.unique())
            });
            names.push(name.clone());
        }
        for name in differing(names, &self.pieces) {
            for piece in pieces.iter().filter(|piece| piece.name().get() == Some(&name)) {
                self.vault.shelf.set(&key(self.id, &name), &piece.json())?;
            }
            written.push(name);
        }
        self.write_head(campaign.play.clone(), names.clone())
    }

    fn write_head(&mut self, play: Play, pieces: Vec<String>) -> Result<(), Full> {
        let revision = self.revision.wrapping_add(1);
        let text = json::write(&Head { version: VERSION, revision, play, pieces });
        self.vault.shelf.set(&key(self.id, "head"), &text)?;
        (self.revision, self.seen) = (revision, Some(text));
        Ok(())
    }

    /// Makes room in full storage by dropping from the last good save the journal pieces that were archived.
    pub fn shed(&mut self, archived: &[String]) -> Result<(), Full> {
        let Some(Ok(head)) = self.seen.as_deref().map(read_head) else { return Err(Full) };
        let kept = differing(&self.pieces, archived);
        self.write_head(head.play, kept.clone())?;
        self.pieces = kept;
        archived.iter().for_each(|name| self.vault.shelf.remove(&key(self.id, name)));
        Ok(())
    }

    /// Whether a key of this campaign is part of its save.
    pub fn uses(&self, name: &str) -> bool {
        name == "head" || self.pieces.iter().any(|piece| piece == name)
    }
}

/// The names that `others` lacks. Both lists mostly run in step, which keeps a long journal cheap.
fn differing(names: &[String], others: &[String]) -> Vec<String> {
    let mut next = 0;
    let mut lacks = |name: &&String| {
        let found = (next..others.len()).chain(0..next).find(|index| others[*index] == **name);
        found.inspect(|index| next = index + 1).is_none()
    };
    names.iter().filter(|name| lacks(name)).cloned().collect()
}
