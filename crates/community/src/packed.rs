//! Moves as bytes, format 1: five bytes a move, most significant bit first.
//!
//! | bits | place                    | miss | use                       |
//! |------|--------------------------|------|---------------------------|
//! | 2    | 0                        | 1    | 2                         |
//! | 14   | ms                       | 0    | ms                        |
//! | 15   | the piece's lowest cell  | 0    | 0                         |
//! | 3×3  | a step for each other    | 0    | the saved piece's cells   |
//!
//! A step counts from 1 through the cells that border those so far, in ascending order of id.
//! It takes the first that is in the piece. Steps that are not needed are 0.
//!
//! ```
//! use cohesion::{Board, Cell, Footprint, Move, Size};
//!
//! let cells = Footprint::new([0, 1, 2, 3].map(Cell)).unwrap();
//! let moves = [Move::Place { cells, ms: 1820 }, Move::Miss];
//! let bytes = community::packed::pack(Board::of(Size::DEFAULT), &moves)?;
//! assert_eq!(bytes, [0x07, 0x1c, 0x00, 0x00, 0x49, 0x40, 0x00, 0x00, 0x00, 0x00]);
//! # Ok::<(), community::packed::PackError>(())
//! ```

use cohesion::{Board, Cell, Footprint, MAX_MOVES, Move, Shape};

const MOVE_BYTES: usize = 5;
const PLACE: u64 = 0;
const MISS: u64 = 1;
const USE: u64 = 2;
const MAX_MS: u32 = (1 << 14) - 1;
const STEP_SHIFTS: [u32; 3] = [6, 3, 0];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("there are more than 100,000 moves")]
    TooMany,
    #[error("the last move is cut short")]
    Truncated,
    #[error("move {0} (counting from 0) is not a move on this board")]
    NotAMove(usize),
}

/// # Errors
/// If a move is one that no run on `board` could have.
pub fn pack(board: &Board, moves: &[Move]) -> Result<Vec<u8>, PackError> {
    if moves.len() > MAX_MOVES {
        return Err(PackError::TooMany);
    }
    let mut bytes = Vec::with_capacity(moves.len() * MOVE_BYTES);
    for (index, &step) in moves.iter().enumerate() {
        let word = encode(board, step).ok_or(PackError::NotAMove(index))?;
        bytes.extend_from_slice(&word.to_be_bytes()[8 - MOVE_BYTES..]);
    }
    Ok(bytes)
}

/// The moves in `bytes`. Whether they are legal is for a replay to say.
///
/// # Errors
/// If the bytes are too many or do not follow the layout.
pub fn unpack(board: &Board, bytes: &[u8]) -> Result<Vec<Move>, PackError> {
    let (words, rest) = bytes.as_chunks::<MOVE_BYTES>();
    if words.len() > MAX_MOVES {
        return Err(PackError::TooMany);
    }
    if !rest.is_empty() {
        return Err(PackError::Truncated);
    }
    let read = |(index, &[a, b, c, d, e]): (usize, &[u8; MOVE_BYTES])| {
        decode(board, u64::from_be_bytes([0, 0, 0, a, b, c, d, e]))
            .ok_or(PackError::NotAMove(index))
    };
    words.iter().enumerate().map(read).collect()
}

fn encode(board: &Board, step: Move) -> Option<u64> {
    let (kind, ms, piece) = match step {
        Move::Place { cells, ms } => (PLACE, ms, encode_cells(board, cells.cells())?),
        Move::Miss => (MISS, 0, 0),
        Move::Use { shape, ms } => {
            (USE, ms, Shape::SAVED.contains(&shape).then_some(shape.cell_count() as u64)?)
        }
    };
    (ms <= MAX_MS).then_some(kind << 38 | u64::from(ms) << 24 | piece)
}

fn decode(board: &Board, word: u64) -> Option<Move> {
    let (ms, piece) = ((word >> 24) as u32 & MAX_MS, word & 0xff_ffff);
    match word >> 38 {
        PLACE => Some(Move::Place { cells: decode_cells(board, piece)?, ms }),
        MISS => (ms == 0 && piece == 0).then_some(Move::Miss),
        USE => {
            let shape = Shape::SAVED.into_iter().find(|shape| shape.cell_count() as u64 == piece);
            Some(Move::Use { shape: shape?, ms })
        }
        _ => None,
    }
}

fn encode_cells(board: &Board, cells: &[Cell]) -> Option<u64> {
    let mut patch = Patch::new(board, cells[0])?;
    let mut piece = u64::from(cells[0].0) << 9;
    for shift in &STEP_SHIFTS[..cells.len() - 1] {
        let choice = patch.border.iter().position(|cell| cells.contains(cell))?;
        patch.grow(choice)?;
        piece |= (choice as u64 + 1) << shift;
    }
    Some(piece)
}

fn decode_cells(board: &Board, piece: u64) -> Option<Footprint> {
    let mut patch = Patch::new(board, Cell((piece >> 9) as u16))?;
    let mut steps = STEP_SHIFTS.into_iter().map(|shift| (piece >> shift & 7) as usize);
    for step in steps.by_ref().take_while(|&step| step != 0) {
        patch.grow(step - 1)?;
    }
    Footprint::new(patch.cells).filter(|_| steps.all(|step| step == 0))
}

/// Some joined cells, and the cells around them in ascending order.
struct Patch<'a> {
    board: &'a Board,
    cells: Vec<Cell>,
    border: Vec<Cell>,
}

impl<'a> Patch<'a> {
    fn new(board: &'a Board, first: Cell) -> Option<Self> {
        let border = Vec::from_iter((first.index() < board.size().cell_count()).then_some(first));
        let mut patch = Self { board, cells: Vec::new(), border };
        patch.grow(0).map(|()| patch)
    }

    fn grow(&mut self, choice: usize) -> Option<()> {
        let cell = *self.border.get(choice)?;
        self.border.remove(choice);
        self.cells.push(cell);
        for neighbour in self.board.neighbours(cell) {
            if let Err(place) = self.border.binary_search(&neighbour)
                && !self.cells.contains(&neighbour)
            {
                self.border.insert(place, neighbour);
            }
        }
        Some(())
    }
}
