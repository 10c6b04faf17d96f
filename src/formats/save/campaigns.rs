//! Managing several campaigns: listing, adding, switching and deleting.

use super::catalogue::{Catalogue, Listing};
use super::shelf::Full;
use super::store::Store;
use super::{Session, Unreadable};
use crate::campaign::Campaign;

impl Session {
    /// Every campaign with its name, the open one too even before its first save.
    pub fn listings(&self) -> Vec<(Listing, String)> {
        let mut catalogue = Catalogue::read(self.vault()).unwrap_or_default();
        catalogue.list(self.id());
        let name = |id| match self.vault().head(id) {
            _ if id == self.id() => self.campaign().play.settings.name.clone(),
            Some(Ok(head)) => head.play.settings.name,
            Some(Err(Unreadable::Newer)) => "Saved by a newer Watchfire".into(),
            _ => "Damaged campaign".into(),
        };
        catalogue.campaigns.into_iter().map(|listing| (listing.clone(), name(listing.id))).collect()
    }

    /// The date of the open campaign's last backup, and how many saves it has had since.
    pub fn last_backup(&self) -> (String, i32) {
        let listing = Catalogue::read(self.vault()).and_then(|mut all| all.get(self.id()).cloned()).unwrap_or_default();
        (listing.backup_date, self.store.revision.saturating_sub(listing.backup_revision))
    }

    pub fn note_backup(&self, ids: &[i32], date: &str) {
        // If this does not fit, the only harm is another reminder.
        let _ = self.edit_catalogue(&|catalogue| {
            for listing in catalogue.campaigns.iter_mut().filter(|listing| ids.contains(&listing.id)) {
                let head = self.vault().head(listing.id).and_then(Result::ok);
                (listing.backup_date, listing.backup_revision) = (date.into(), head.map_or(0, |head| head.revision));
            }
        });
    }

    /// A campaign for export or copying, unsaved work included. `None` if a newer version saved it.
    pub fn read(&self, id: i32) -> Option<Campaign> {
        if id == self.id() {
            Some(self.campaign().clone())
        } else {
            Store::new(self.vault(), id).load(&Campaign::default())
        }
    }

    /// Leaving a campaign is refused while its work cannot be saved.
    fn leave(&mut self) -> Result<(), Full> {
        self.save();
        if self.full { Err(Full) } else { Ok(()) }
    }

    pub fn switch(&mut self, id: i32) -> Result<(), Full> {
        self.leave()?;
        if self.load(id) {
            self.edit_catalogue(&|catalogue| catalogue.current = id)?;
        }
        Ok(())
    }

    /// Adds all of them beside the others, or none, and opens the first.
    pub fn add(&mut self, campaigns: Vec<Campaign>) -> Result<(), Full> {
        self.leave()?;
        // Without a catalogue, every head on the shelf would count, even those of a broken-off import.
        let mut catalogue = self.edit_catalogue(&|_| {})?;
        let (before, first) = (catalogue.clone(), catalogue.unused_id(self.vault()));
        let mut names: Vec<String> = self
            .listings()
            .into_iter()
            .filter(|(listing, _)| before.is_live(listing.id))
            .map(|(_, name)| name)
            .collect();
        let mut outcome = Ok(());
        for (nth, mut campaign) in campaigns.into_iter().enumerate() {
            let (id, name) = (first.wrapping_add(nth as i32), campaign.play.settings.name.clone());
            let mut copies = 1;
            while names.contains(&campaign.play.settings.name) {
                copies += 1;
                campaign.play.settings.name = format!("{name} ({copies})");
            }
            names.push(campaign.play.settings.name.clone());
            outcome = outcome.and_then(|()| Store::new(self.vault(), id).save(&campaign));
            catalogue.list(id);
        }
        catalogue.current = first;
        if outcome.and_then(|()| catalogue.write(self.vault())).is_err() {
            self.sweep(&before);
            return Err(Full);
        }
        self.open_current(&catalogue);
        Ok(())
    }

    /// Moves a campaign to the bin or out of it.
    pub fn bin(&mut self, id: i32, deleted: bool) -> Result<(), Full> {
        if id == self.id() {
            self.touch();
            self.leave()?;
        }
        let catalogue = self
            .edit_catalogue(&|catalogue| catalogue.get(id).into_iter().for_each(|listing| listing.deleted = deleted))?;
        if id == self.id() {
            self.open_current(&catalogue);
        }
        Ok(())
    }

    pub fn purge(&mut self, id: i32) -> Result<(), Full> {
        let catalogue = self.edit_catalogue(&|catalogue| catalogue.campaigns.retain(|listing| listing.id != id))?;
        self.sweep(&catalogue);
        self.save();
        Ok(())
    }
}
