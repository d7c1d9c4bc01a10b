//! The order in which pieces come.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::Shape;

/// Fixed by the replay format, like the generator itself.
const STREAM: u64 = 54;

#[derive(Debug, Clone)]
pub(crate) struct Deal {
    rng: Pcg32,
    upcoming: [Shape; 2],
}

impl Deal {
    pub(crate) fn new(seed: u32) -> Self {
        let mut rng = Pcg32::new(seed.into(), STREAM);
        let upcoming = [draw(&mut rng), draw(&mut rng)];
        Self { rng, upcoming }
    }

    pub(crate) fn upcoming(&self) -> [Shape; 2] {
        self.upcoming
    }

    /// Every piece still to come, without end.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = Shape> + use<> {
        let mut deal = self.clone();
        std::iter::repeat_with(move || deal.take())
    }

    pub(crate) fn take(&mut self) -> Shape {
        let [first, second] = self.upcoming;
        self.upcoming = [second, draw(&mut self.rng)];
        first
    }
}

fn draw(rng: &mut Pcg32) -> Shape {
    Shape::DEALT[(rng.next_u32() % 3) as usize]
}
