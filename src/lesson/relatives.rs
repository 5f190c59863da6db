//! Other problems with the same pattern, each answered from exact path counts.

use num_bigint::BigUint;

use crate::model::board::Board;
use crate::model::error::Result;
use crate::model::piece::Piece;
use crate::model::problem::Problem;
use crate::model::words::grouped_digits;
use crate::solve::exact::exact;

pub(crate) struct Relative {
    pub(crate) title: &'static str,
    pub(crate) problem: Problem,
    pub(crate) sentence: String,
}

pub(crate) fn relatives() -> Result<Vec<Relative>> {
    let shown = |count: &BigUint| grouped_digits(&count.to_string());

    let field = Problem::from_parts(Board::new(3, 5)?, Piece::orthogonal(), 4, 1, 1)?;
    let ways_out = shown(&exact(&field)?.fallen);

    let pad = Board::new(4, 3)?.with_holes(&[(3, 0), (3, 2)])?;
    let from_key = |row, column| Problem::from_parts(pad.clone(), Piece::knight(), 3, row, column);
    let mut numbers = BigUint::ZERO;
    for key in pad.squares().filter(|&key| pad.landing(key).is_some()) {
        numbers += exact(&from_key(key.row as usize, key.column as usize)?)?.paths;
    }
    let (dialer, numbers) = (from_key(1, 0)?, shown(&numbers));
    let from_four = shown(&exact(&dialer)?.paths);

    let line = Problem::from_parts(
        Board::new(1, 4)?,
        Piece::from_jumps(&[(0, -1), (0, 0), (0, 1)])?,
        5,
        0,
        0,
    )?;
    let ways_back = shown(&exact(&line)?.cells[0]);

    let walk = Problem::from_parts(Board::square(8)?, Piece::king(), 6, 0, 0)?;
    let counts = exact(&walk)?;
    let (walks, total) = (shown(&counts.paths), shown(&counts.total));

    let relative = |title, problem, sentence| Relative { title, problem, sentence };
    Ok(vec![
        relative(
            "Out of Boundary Paths",
            field,
            format!(
                "LeetCode 576 counts what spills: a ball on (1, 1) of a 3×5 grid has {ways_out} ways to leave within 4 steps, one for each path that ends in orange."
            ),
        ),
        relative(
            "Knight Dialer",
            dialer,
            format!(
                "LeetCode 935 is a knight on a phone pad with two holes, summed over all ten starts: it can dial {numbers} four-digit numbers, {from_four} of them from the key shown."
            ),
        ),
        relative(
            "Staying in place",
            line,
            format!(
                "LeetCode 1269 reads one square: going left, right or nowhere on 4 cells, {ways_back} walks of 5 steps end where they began: the top of the fraction on the start."
            ),
        ),
        relative(
            "A king's walk",
            walk,
            format!(
                "Only the jumps change: from a corner of 8×8, {walks} of a king's {total} walks of 6 moves stay on the board."
            ),
        ),
    ])
}
