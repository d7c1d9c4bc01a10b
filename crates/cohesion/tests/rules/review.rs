use cohesion::coach::{Fault, MOST_MISTAKES, Mistake, Progress, Review, Sight, autoplay, suggest};
use cohesion::{Cell, Footprint, Game, Level, Move, Occupancy, Replay, ReplayError, Setup, Shape};

use crate::size;

fn mistakes(replay: &Replay) -> Vec<Mistake> {
    Review::of(replay).finish().unwrap()
}

fn good_game(seed: u32, pieces: u32) -> Replay {
    autoplay(Setup::empty(size(4)), Level::FIRST, seed, pieces)
}

fn clears(occupancy: &Occupancy, cells: Footprint) -> usize {
    occupancy.clone().place(cells).map_or(0, |faces| faces.len())
}

fn best_clear(occupancy: &Occupancy, shape: Shape) -> usize {
    let footprints = occupancy.board().footprints(shape).iter();
    footprints.map(|&cells| clears(occupancy, cells)).max().unwrap()
}

/// How many empty cells no dealt piece can cover, found by trying every footprint.
fn dead_cells(occupancy: &Occupancy) -> usize {
    let board = occupancy.board();
    let mut dead: Vec<bool> = board.cells().map(|cell| !occupancy.is_filled(cell)).collect();
    let footprints = Shape::DEALT.into_iter().flat_map(|shape| board.footprints(shape));
    for footprint in footprints.filter(|&&cells| occupancy.is_free(cells)) {
        footprint.cells().iter().for_each(|cell| dead[cell.index()] = false);
    }
    dead.into_iter().filter(|&dead| dead).count()
}

fn after(occupancy: &Occupancy, cells: Footprint) -> Occupancy {
    let mut after = occupancy.clone();
    after.place(cells).unwrap();
    after
}

/// A game that the planner plays, but for the moves that a test plants.
struct Garden {
    replay: Replay,
    game: Game,
}

impl Garden {
    fn new(seed: u32) -> Self {
        let replay = Replay::new(Setup::empty(size(4)), Level::FIRST, seed);
        Self { game: replay.start(), replay }
    }

    fn play(&mut self, step: Move) {
        self.game.play(step).unwrap();
        self.replay.moves.push(step);
    }

    fn play_well(&mut self, moves: usize) {
        for _ in 0..moves {
            self.play(suggest(&Sight::of(&self.game)).unwrap().to_move(0));
        }
    }

    /// Plays well until `is_ripe` for the planner's placement and some other one `is_bad`.
    /// Plays that instead, and gives its index and the board before it.
    fn plant(
        &mut self,
        is_ripe: impl Fn(&Game, Footprint) -> bool,
        is_bad: impl Fn(&Occupancy, Footprint) -> bool,
    ) -> (usize, Occupancy) {
        for _ in 0..2000 {
            let occupancy = self.game.occupancy().clone();
            let good = suggest(&Sight::of(&self.game)).unwrap().to_move(0);
            let ripe = matches!(good, Move::Place { cells, .. } if is_ripe(&self.game, cells));
            let mut footprints = occupancy.board().footprints(self.game.hand().shape).iter();
            let bad = footprints.find(|&&c| ripe && occupancy.is_free(c) && is_bad(&occupancy, c));
            if let Some(&cells) = bad {
                self.play(Move::Place { cells, ms: 0 });
                return (self.replay.moves.len() - 1, occupancy);
            }
            self.play(good);
        }
        panic!("the moment for the mistake never came");
    }

    fn plant_hole(&mut self) -> (usize, Occupancy) {
        self.plant(
            |game, good| {
                dead_cells(game.occupancy()) + dead_cells(&after(game.occupancy(), good)) == 0
            },
            |board, bad| clears(board, bad) == 0 && dead_cells(&after(board, bad)) == 1,
        )
    }
}

fn clears_four(game: &Game, cells: Footprint) -> bool {
    clears(game.occupancy(), cells) == 4
}

fn settles_for_three(board: &Occupancy, cells: Footprint) -> bool {
    clears(board, cells) == 3 && best_clear(&after(board, cells), Shape::Hook) < 4
}

#[test]
fn a_good_game_has_no_mistakes() {
    for seed in 1..=3 {
        assert_eq!(mistakes(&good_game(seed, 300)), []);
    }
}

#[test]
fn it_finds_the_mistakes_planted_in_a_good_game() {
    for seed in 1..=5 {
        let mut garden = Garden::new(seed);
        garden.play_well(25);
        let (holed, before_hole) = garden.plant_hole();
        garden.play_well(25);
        let (missed, before_miss) = garden.plant(clears_four, settles_for_three);
        garden.play_well(25);
        let (spoiled, before_spoiling) = garden.plant(
            |game, good| {
                let waits = |board: &Occupancy| best_clear(board, Shape::Hook) == 4;
                let hand = game.hand().shape;
                hand != Shape::Hook
                    && waits(game.occupancy())
                    && waits(&after(game.occupancy(), good))
            },
            |board, bad| clears(board, bad) > 0 && best_clear(&after(board, bad), Shape::Hook) < 4,
        );
        garden.play_well(25);

        let found = mistakes(&garden.replay);
        let [hole, miss, spoil] = &found[..] else { panic!("seed {seed}: {found:?}") };
        assert_eq!([hole.index, miss.index, spoil.index], [holed, missed, spoiled]);

        assert_eq!(hole.why, "This closed off a cell that no dealt piece can fill.");
        assert_eq!(dead_cells(&after(&before_hole, hole.better)), 0);

        assert_eq!(miss.why, "This hook could have cleared four faces at once, but cleared three.");
        assert_eq!(clears(&before_miss, miss.better), 4);

        assert_eq!(spoil.fault, Fault::SpoiledClear { shape: Shape::Hook, possible: 4 });
        assert_eq!(best_clear(&after(&before_spoiling, spoil.better), Shape::Hook), 4);
    }
}

#[test]
fn a_clear_that_is_put_off_costs_only_if_it_is_never_taken() {
    let mut garden = Garden::new(1);
    let (index, _) = garden.plant(clears_four, |board, bad| {
        let after = after(board, bad);
        clears(board, bad) == 0 && best_clear(&after, Shape::Hook) == 4 && dead_cells(&after) == 0
    });
    let found = mistakes(&garden.replay);
    let fault = Fault::MissedClear { shape: Shape::Hook, possible: 4, cleared: 0 };
    let summary: Vec<_> = found.iter().map(|m| (m.index, m.fault, m.cost)).collect();
    assert_eq!(summary, [(index, fault, 1200)]);

    garden.play_well(30);
    assert_eq!(mistakes(&garden.replay), []);
}

#[test]
fn it_keeps_only_the_costliest() {
    let mut garden = Garden::new(2);
    let plant = |_| {
        garden.play_well(20);
        garden.plant(clears_four, settles_for_three).0
    };
    let planted: Vec<usize> = (0..MOST_MISTAKES + 2).map(plant).collect();
    // The same slip costs more at each higher level.
    let found: Vec<usize> = mistakes(&garden.replay).iter().map(|mistake| mistake.index).collect();
    assert_eq!(found, planted[2..]);
}

#[test]
fn every_better_placement_is_legal_in_a_careless_game() {
    for (k, seed) in [(1, 1), (2, 2), (3, 3), (4, 4), (7, 5)] {
        let mut replay = Replay::new(Setup::empty(size(k)), Level::FIRST, seed);
        let mut game = replay.start();
        while !game.is_over() && replay.moves.len() < 300 {
            let all = game.occupancy().board().footprints(game.hand().shape);
            let from = replay.moves.len() * 997 % all.len();
            let free = all[from..].iter().chain(all).find(|&&c| game.occupancy().is_free(c));
            let step = free.map_or(Move::Miss, |&cells| Move::Place { cells, ms: 0 });
            game.play(step).unwrap();
            replay.moves.push(step);
        }
        let found = mistakes(&replay);
        assert_eq!(found.is_empty(), k == 1, "k = {k}");
        for Mistake { index, better, .. } in found {
            let mut mended = Replay { moves: replay.moves[..index].to_vec(), ..replay.clone() };
            mended.moves.push(Move::Place { cells: better, ms: 0 });
            assert_ne!(mended.moves[index], replay.moves[index]);
            mended.verify().unwrap();
        }
    }
}

#[test]
fn it_reports_progress_a_move_at_a_time() {
    let replay = good_game(1, 40);
    let mut review = Review::of(&replay);
    let reports = [(); 3].map(|()| review.step().unwrap().unwrap());
    assert_eq!(reports, [1, 2, 3].map(|done| Progress { done, total: replay.moves.len() }));
}

#[test]
fn an_illegal_replay_is_refused() {
    let mut replay = good_game(1, 5);
    replay.moves.push(Move::Place { cells: Footprint::new([Cell(9999)]).unwrap(), ms: 0 });
    let result = Review::of(&replay).finish();
    assert!(matches!(result, Err(ReplayError::Illegal { index: 5, .. })));
}
