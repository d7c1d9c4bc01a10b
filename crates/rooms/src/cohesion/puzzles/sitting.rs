//! One puzzle in front of the player: inputs in, events out, and no I/O.

use cohesion::coach::{Reason, Sight, Suggestion};
use cohesion::puzzle::Puzzle;
use cohesion::{Move, Run};
use library::ItemId;

use super::career::Rating;
use super::ledger::{Deed, Entry};
use super::protocol::Effort;
use super::{PuzzleStatus, Source, Verdict};
use crate::cohesion::table::Table;
use crate::cohesion::timed::Timed;
use crate::cohesion::{Event, Input, Origin, Phase, puzzle_link};

#[derive(Debug)]
pub(super) struct Sitting {
    id: String,
    puzzle: Puzzle,
    source: Source,
    pub(super) table: Table,
    pub(super) verdict: Verdict,
    pub(super) effort: Effort,
    /// Before this puzzle, if it is rated.
    pub(super) rating: Option<Rating>,
}

impl Sitting {
    pub(super) fn new(puzzle: Puzzle, source: Source) -> Self {
        let run = Run::new(puzzle.solution().clone(), puzzle.aim());
        let id = match source {
            Source::Daily { date } => date.to_string(),
            _ => ItemId::random().as_str().into(),
        };
        let table = Timed::of(run, Origin::Plain, true, Phase::Running).into();
        let (verdict, effort) = (Verdict::Open, Effort::default());
        Self { id, puzzle, source, table, verdict, effort, rating: None }
    }

    pub(super) fn timed(&mut self) -> &mut Timed {
        let Table::Timed(timed) = &mut self.table else { unreachable!("a puzzle is a run") };
        timed
    }

    fn moves(&self) -> &[Move] {
        self.table.timed().map_or(&[], |timed| &timed.run.replay().moves)
    }

    fn note(&mut self, change: impl FnOnce(&mut Effort)) {
        if !self.effort.is_settled() {
            change(&mut self.effort);
        }
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Vec<Event>) {
        if self.verdict == Verdict::Open {
            self.table.apply(input, events);
            self.judge(events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let target = self.puzzle.target();
        let game = self.timed().run.game();
        if game.score() >= target {
            self.verdict = Verdict::Solved;
            self.note(|effort| effort.is_solved = true);
        } else if game.is_over() {
            self.verdict = Verdict::Short;
            self.note(|effort| effort.slips += 1);
        } else {
            return;
        }
        self.timed().phase = Phase::Over;
        self.table.report(events);
    }

    pub(super) fn undo(&mut self, events: &mut Vec<Event>) {
        self.take_back(self.moves().len().saturating_sub(1), events);
    }

    /// Goes back to just after this many moves, which costs a clean solve.
    pub(super) fn take_back(&mut self, kept: usize, events: &mut Vec<Event>) {
        if kept < self.moves().len() && self.verdict == Verdict::Open {
            self.note(|effort| effort.slips += 1);
        }
        self.rewind(kept, events);
    }

    fn rewind(&mut self, kept: usize, events: &mut Vec<Event>) {
        self.verdict = Verdict::Open;
        let timed = self.timed();
        timed.run.rewind(kept);
        timed.phase = Phase::Running;
        events.push(Event::Tiles { tiles: timed.run.mosaic().tiles().to_vec() });
        self.table.report(events);
    }

    /// Shows the solution's next move, after taking back any that strayed from it.
    pub(super) fn hint(&mut self, events: &mut Vec<Event>) {
        if !matches!(self.verdict, Verdict::Open | Verdict::Short) {
            return;
        }
        self.note(|effort| effort.hints += 1);
        let solution = &self.puzzle.solution().moves;
        let kept = self.moves().iter().zip(solution).take_while(|(own, best)| own == best).count();
        let has_strayed = kept < self.moves().len();
        self.rewind(kept, events);
        let Some(suggestion) = self.next_in_solution() else { return };
        let reason = Reason::of(&Sight::of(self.timed().run.game()), suggestion);
        let why = match has_strayed {
            true => format!("Back to move {}. {reason}", kept + 1),
            false => reason.to_string(),
        };
        events.extend(self.timed().point_at(suggestion, why));
        self.table.report(events);
    }

    fn next_in_solution(&self) -> Option<Suggestion> {
        match *self.puzzle.solution().moves.get(self.moves().len()..)? {
            [Move::Place { cells, .. }, ..] => Some(Suggestion::Place { cells }),
            [Move::Use { shape, .. }, Move::Place { cells, .. }, ..] => {
                Some(Suggestion::Use { shape, cells })
            }
            _ => None,
        }
    }

    pub(super) fn show_solution(&mut self, events: &mut Vec<Event>) {
        self.note(|effort| effort.was_shown = true);
        self.rewind(0, events);
        self.verdict = Verdict::Showing;
        self.aim_at_next(events);
    }

    /// Makes the move that is being shown, and aims at the one after it.
    pub(super) fn show_next(&mut self, events: &mut Vec<Event>) {
        let next = self.puzzle.solution().moves.get(self.moves().len()).copied();
        let step = next.and_then(|made| self.timed().run.play(made).ok());
        events.extend(step.and_then(|step| Event::of_step(step, 0)));
        self.aim_at_next(events);
    }

    fn aim_at_next(&mut self, events: &mut Vec<Event>) {
        match self.next_in_solution() {
            Some(suggestion) => {
                let reason = Reason::of(&Sight::of(self.timed().run.game()), suggestion);
                events.extend(self.timed().point_at(suggestion, reason.to_string()));
            }
            None => (self.verdict, self.timed().phase) = (Verdict::Shown, Phase::Over),
        }
        self.table.report(events);
    }

    /// For a puzzle that was solved before.
    pub(super) fn show_as_solved(&mut self) {
        for made in self.puzzle.solution().moves.clone() {
            drop(self.timed().run.play(made));
        }
        (self.verdict, self.timed().phase) = (Verdict::Solved, Phase::Over);
    }

    /// Whether leaving now would take back a move that is not the solution's.
    pub(super) fn is_astray(&self) -> bool {
        let is_open = self.verdict == Verdict::Open && !self.effort.is_settled();
        is_open && !self.puzzle.solution().moves.starts_with(self.moves())
    }

    /// As it stands if the player leaves now, so that leaving is no free undo.
    pub(super) fn entry(&self, at_ms: i64) -> Entry {
        let Self { source, mut effort, .. } = *self;
        if self.is_astray() {
            effort.slips += 1;
        }
        let deed =
            Deed::Tried { code: self.puzzle.to_code(), tier: self.puzzle.tier(), source, effort };
        Entry { id: self.id.clone(), at_ms, deed }
    }

    pub(super) fn status(&self) -> PuzzleStatus {
        let tier = self.puzzle.tier();
        let rating = self.rating.zip(tier).map(|(before, tier)| {
            let is_untouched = self.effort == Effort::default();
            let now =
                if is_untouched { before } else { before.after(tier, self.effort.is_clean()) };
            (now.points, now.points - before.points)
        });
        let remaining = self.table.timed().into_iter().flat_map(|it| it.run.game().remaining());
        PuzzleStatus {
            source: self.source,
            tier,
            theme: tier.map(|tier| tier.theme()),
            target: self.puzzle.target(),
            pieces: self.puzzle.pieces(),
            remaining: remaining.collect(),
            can_undo: !self.moves().is_empty(),
            verdict: self.verdict,
            effort: self.effort,
            rating,
            link: puzzle_link(&self.puzzle),
            rush: None,
        }
    }
}
