//! A whole run or puzzle as the few letters that a link holds. docs/formats.md has the layout.

mod bits;

use self::bits::{Reader, Writer};
use crate::puzzle::{Puzzle, Tier};
use crate::{Board, Face, Game, Level, Limit, Move, Replay, Setup, Shape, Size};

/// Several times what a chat takes whole, and within what any browser does.
pub const MAX_CODE_LENGTH: usize = 8000;

const RUN: u32 = 1;
const PUZZLE: u32 = 2;
const KIND_BITS: u32 = 4;
const COUNT_BITS: u32 = 17;
const MS_BITS: u32 = 14;
/// A move is a miss, one of the saved pieces, or a footprint of the piece in hand.
const FIRST_FOOTPRINT: usize = 1 + Shape::SAVED.len();
const LIMITS: [fn(u32) -> Limit; 3] = [Limit::Faces, Limit::Pieces, Limit::Ms];

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("it has been cut short, as some chats do to long links; ask for it again, whole")]
    CutShort,
    #[error("some of its letters have been changed")]
    Damaged,
    #[error("it holds something else, or is from a newer Turnery")]
    Unknown,
    #[error("the run is too long for a link; share it as a file, or publish it")]
    TooLong,
    #[error("a move in it breaks the rules")]
    Illegal,
}

impl Replay {
    /// # Errors
    /// If the run is too long for a link, or breaks the rules.
    pub fn to_code(&self) -> Result<String, CodeError> {
        let mut out = Writer::default();
        out.put(RUN, KIND_BITS);
        write_run(self, &mut out)?;
        Some(out.finish()).filter(|code| code.len() <= MAX_CODE_LENGTH).ok_or(CodeError::TooLong)
    }

    /// Every move of the run that it gives is legal.
    ///
    /// # Errors
    /// If the code is not a whole run's.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let mut from = open(code, RUN)?;
        let replay = read_run(&mut from)?;
        from.finish().map(|()| replay)
    }
}

impl Puzzle {
    pub fn to_code(&self) -> String {
        let mut out = Writer::default();
        out.put(PUZZLE, KIND_BITS);
        out.put(self.tier().map_or(0, Tier::get).into(), 4);
        write_run(self.solution(), &mut out).expect("the rules have checked its solution");
        out.finish()
    }

    /// # Errors
    /// If the code is not a whole puzzle's.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let mut from = open(code, PUZZLE)?;
        let tier = Tier::new(from.take(4)? as u8);
        let solution = read_run(&mut from)?;
        from.finish()?;
        Self::solved_by(solution, tier).ok_or(CodeError::Damaged)
    }
}

fn open(code: &str, kind: u32) -> Result<Reader<'_>, CodeError> {
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let mut from = Reader::new(code);
    (from.take(KIND_BITS)? == kind).then_some(from).ok_or(CodeError::Unknown)
}

fn write_run(replay: &Replay, out: &mut Writer) -> Result<(), CodeError> {
    let board = replay.setup.board();
    out.put(u32::from(board.size().get()) - 1, 4);
    out.put(replay.level.get().into(), 5);
    out.put(replay.seed, 32);
    out.put(replay.assisted.into(), 1);
    let (kind, amount) = match replay.limit {
        None => (0, None),
        Some(Limit::Faces(n)) => (1, Some(n)),
        Some(Limit::Pieces(n)) => (2, Some(n)),
        Some(Limit::Ms(n)) => (3, Some(n)),
    };
    out.put(kind, 2);
    amount.into_iter().for_each(|n| out.put(n, 31));

    let mut game = replay.start();
    for face in Face::all() {
        let has_cells = game.occupancy().gaps_in(face) < board.size().cells_per_face();
        out.put(has_cells.into(), 1);
        for cell in board.cells_of(face).filter(|_| has_cells) {
            out.put(game.occupancy().is_filled(cell).into(), 1);
        }
    }
    out.put(replay.moves.len() as u32, COUNT_BITS);
    for &made in &replay.moves {
        let (footprints, width) = choices(&game);
        let (choice, ms) = match made {
            Move::Miss => (Some(0), None),
            Move::Use { shape, ms } => {
                (Shape::SAVED.iter().position(|&it| it == shape).map(|at| at + 1), Some(ms))
            }
            Move::Place { cells, ms } => {
                (footprints.binary_search(&cells).ok().map(|at| at + FIRST_FOOTPRINT), Some(ms))
            }
        };
        out.put(choice.ok_or(CodeError::Illegal)? as u32, width);
        ms.into_iter().for_each(|ms| out.put(ms, MS_BITS));
        game.play(made).or(Err(CodeError::Illegal))?;
    }
    Ok(())
}

fn read_run(from: &mut Reader<'_>) -> Result<Replay, CodeError> {
    let k = Size::try_from(i64::from(from.take(4)?) + 1).or(Err(CodeError::Damaged))?;
    let level = Level::try_from(i64::from(from.take(5)?)).or(Err(CodeError::Damaged))?;
    let (seed, assisted) = (from.take(32)?, from.take(1)? == 1);
    let limit = match from.take(2)?.checked_sub(1) {
        None => None,
        Some(kind) => match from.take(31)? {
            0 => return Err(CodeError::Damaged),
            amount => Some(LIMITS[kind as usize](amount)),
        },
    };
    let mut replay = Replay { assisted, limit, ..Replay::new(read_setup(k, from)?, level, seed) };
    let mut game = replay.start();
    for _ in 0..from.take(COUNT_BITS)? {
        let (footprints, width) = choices(&game);
        let made = match from.take(width)? as usize {
            0 => Move::Miss,
            saved @ ..FIRST_FOOTPRINT => {
                Move::Use { shape: Shape::SAVED[saved - 1], ms: from.take(MS_BITS)? }
            }
            choice => Move::Place {
                cells: *footprints.get(choice - FIRST_FOOTPRINT).ok_or(CodeError::Damaged)?,
                ms: from.take(MS_BITS)?,
            },
        };
        game.play(made).or(Err(CodeError::Damaged))?;
        replay.moves.push(made);
    }
    Ok(replay)
}

fn read_setup(k: Size, from: &mut Reader<'_>) -> Result<Setup, CodeError> {
    let mut occupied = Vec::new();
    for face in Face::all() {
        let has_cells = from.take(1)? == 1;
        for cell in Board::of(k).cells_of(face).filter(|_| has_cells) {
            occupied.extend((from.take(1)? == 1).then_some(i64::from(cell.0)));
        }
    }
    Setup::new(k, occupied).or(Err(CodeError::Damaged))
}

/// The footprints of the piece in hand, and the bits that it takes to name any move.
fn choices(game: &Game) -> (&'static [crate::Footprint], u32) {
    let footprints = game.occupancy().board().footprints(game.hand().shape);
    (footprints, (footprints.len() + FIRST_FOOTPRINT).next_power_of_two().ilog2())
}
