pub use sound::Cue;

use super::Event;

/// Where cues go.
#[derive(Clone)]
pub struct Speaker(std::sync::Arc<dyn Fn(Cue) + Send + Sync>);

impl Speaker {
    pub fn new(play: impl Fn(Cue) + Send + Sync + 'static) -> Self {
        Self(std::sync::Arc::new(play))
    }

    pub(super) fn cue(&self, cue: Cue) {
        self.0(cue);
    }

    pub(super) fn sound(&self, event: &Event) {
        match event {
            Event::Placed { cleared, .. } => {
                self.cue(Cue::Placed);
                if !cleared.is_empty() {
                    self.cue(Cue::Cleared { faces: cleared.len() });
                }
            }
            Event::Refused { .. } => self.cue(Cue::Refused),
            _ => {}
        }
    }
}

impl std::fmt::Debug for Speaker {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Speaker")
    }
}
