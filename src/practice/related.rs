//! Other problems with the same pattern, each answered from exact path counts.

use num_bigint::BigUint;

use crate::model::board::Board;
use crate::model::error::Result;
use crate::model::piece::Piece;
use crate::model::problem::Problem;
use crate::solve::exact::exact;
use crate::text::message::say;

pub(crate) struct RelatedProblem {
    pub(crate) title: String,
    pub(crate) problem: Problem,
    pub(crate) sentence: String,
}

pub(crate) fn related_problems() -> Result<Vec<RelatedProblem>> {
    Ok(vec![out_of_boundary()?, knight_dialer()?, staying_in_place()?, kings_walk()?])
}

fn out_of_boundary() -> Result<RelatedProblem> {
    let problem = Problem::from_parts(Board::new(3, 5)?, Piece::orthogonal(), 4, 1, 1)?;
    let sentence = say!(related.boundary, ways = exact(&problem)?.fallen);
    Ok(RelatedProblem { title: say!(related.boundary_title), problem, sentence })
}

fn knight_dialer() -> Result<RelatedProblem> {
    let pad = Board::new(4, 3)?.with_holes(&[(3, 0), (3, 2)])?;
    let from_key = |row, column| Problem::from_parts(pad.clone(), Piece::knight(), 3, row, column);
    let mut numbers = BigUint::ZERO;
    for key in pad.squares().filter(|&key| pad.landing(key).is_some()) {
        numbers += exact(&from_key(key.row as usize, key.column as usize)?)?.paths;
    }
    let problem = from_key(1, 0)?;
    let sentence = say!(related.dialer, numbers, from_key = exact(&problem)?.paths);
    Ok(RelatedProblem { title: say!(related.dialer_title), problem, sentence })
}

fn staying_in_place() -> Result<RelatedProblem> {
    let piece = Piece::from_jumps(&[(0, -1), (0, 0), (0, 1)])?;
    let problem = Problem::from_parts(Board::new(1, 4)?, piece, 5, 0, 0)?;
    let sentence = say!(related.stay, ways = exact(&problem)?.cells[0]);
    Ok(RelatedProblem { title: say!(related.stay_title), problem, sentence })
}

fn kings_walk() -> Result<RelatedProblem> {
    let problem = Problem::from_parts(Board::square(8)?, Piece::king(), 6, 0, 0)?;
    let counts = exact(&problem)?;
    let sentence = say!(related.king, walks = counts.paths, total = counts.total);
    Ok(RelatedProblem { title: say!(related.king_title), problem, sentence })
}
