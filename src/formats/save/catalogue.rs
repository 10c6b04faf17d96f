//! The list of campaigns. One write to it makes an import or a delete happen, whole.

use super::shelf::Full;
use super::store::{Vault, split_key};
use super::{Unreadable, VERSION, read_versioned};
use crate::values::{json, saved};

const KEY: &str = "catalogue";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    version: i32,
    /// The campaign that opens next time.
    pub current: i32,
    pub campaigns: Vec<Listing>,
}
saved!(Catalogue { version current campaigns });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub id: i32,
    /// In the bin, from where it can be restored.
    pub deleted: bool,
    /// The date of the last backup, or empty.
    pub backup_date: String,
    /// The revision which that backup holds.
    pub backup_revision: i32,
}
saved!(Listing { id deleted backup_date backup_revision });

impl Catalogue {
    /// `None` if a newer version wrote it. A lost one is rebuilt from the heads on the shelf.
    pub fn read(vault: &Vault) -> Option<Self> {
        let text = vault.shelf.get(KEY);
        match read_versioned(text.as_deref().unwrap_or_default(), |catalogue: &Self| catalogue.version) {
            Ok(catalogue) => return Some(catalogue),
            Err(Unreadable::Newer) => return None,
            Err(_) => text.into_iter().for_each(|text| vault.set_aside(KEY, text, "The list of campaigns")),
        }
        let mut catalogue = Self { version: VERSION, ..Self::default() };
        for key in vault.shelf.keys() {
            if let Some((id, "head")) = split_key(&key) {
                catalogue.list(id);
            }
        }
        Some(catalogue)
    }

    pub fn write(&self, vault: &Vault) -> Result<(), Full> {
        vault.keep_asides()?;
        vault.shelf.set(KEY, &json::write(self))
    }

    pub fn get(&mut self, id: i32) -> Option<&mut Listing> {
        self.campaigns.iter_mut().find(|listing| listing.id == id)
    }

    pub fn list(&mut self, id: i32) {
        if self.get(id).is_none() {
            self.campaigns.push(Listing { id, ..Listing::default() });
        }
    }

    pub fn is_live(&self, id: i32) -> bool {
        self.campaigns.iter().any(|listing| listing.id == id && !listing.deleted)
    }

    /// Also clear of whatever a broken-off import left behind.
    pub fn unused_id(&self, vault: &Vault) -> i32 {
        let mut ids: Vec<i32> = vault.shelf.keys().iter().filter_map(|key| Some(split_key(key)?.0)).collect();
        ids.extend(self.campaigns.iter().map(|listing| listing.id));
        ids.into_iter().max().unwrap_or(0).wrapping_add(1)
    }
}
