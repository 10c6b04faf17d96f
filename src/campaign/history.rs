//! Undo and redo. Each step keeps the campaign as it was, which shares every piece that the step left alone.

use super::Campaign;

const DEPTH: usize = 150;

#[derive(Default)]
pub struct History {
    pub now: Campaign,
    past: Vec<(String, Campaign)>,
    future: Vec<(String, Campaign)>,
}

impl History {
    pub fn new(now: Campaign) -> Self {
        Self { now, ..Self::default() }
    }

    /// With `merge`, as when typing goes on in one field, the change joins the last step.
    pub fn record(&mut self, name: &str, next: Campaign, merge: bool) {
        let before = std::mem::replace(&mut self.now, next);
        if !(merge && self.future.is_empty() && self.undoes() == Some(name)) {
            self.past.push((name.into(), before));
        }
        if self.past.len() > DEPTH {
            self.past.remove(0);
        }
        self.future.clear();
    }

    pub fn undoes(&self) -> Option<&str> {
        self.past.last().map(|step| step.0.as_str())
    }

    pub fn redoes(&self) -> Option<&str> {
        self.future.last().map(|step| step.0.as_str())
    }

    pub fn undo(&mut self) -> bool {
        Self::step(&mut self.now, &mut self.past, &mut self.future)
    }

    /// Brings back the same dice.
    pub fn redo(&mut self) -> bool {
        Self::step(&mut self.now, &mut self.future, &mut self.past)
    }

    fn step(now: &mut Campaign, from: &mut Vec<(String, Campaign)>, to: &mut Vec<(String, Campaign)>) -> bool {
        from.pop().map(|(name, campaign)| to.push((name, std::mem::replace(now, campaign)))).is_some()
    }
}
