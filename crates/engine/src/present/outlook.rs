//! What a person would be offered, for the bots that choose among the same orders.

use super::{Presenter, forms, stations};
use crate::battle::Outlook;
use crate::view::Form;

impl<R: Presenter> Outlook<'_, R> {
    pub fn forms(self) -> Vec<Form> {
        forms::of(self.scene, self.decision)
    }

    /// The choices of each hero who has yet to make one.
    pub fn heroes_forms(self) -> impl Iterator<Item = Form> {
        let views =
            self.vessel().heroes.iter().map(move |hero| stations::view(self.scene, self.id(), hero, None));
        views.filter(|view| view.due).flat_map(|view| view.choices).map(|choice| choice.form)
    }

    /// Moves to pick from, not all of them legal.
    pub fn courses(self) -> Vec<R::Order> {
        R::courses(self.scene, self.decision)
    }
}
