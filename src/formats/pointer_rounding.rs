//! Rounds another program's pixels to a record's points, so that the pointer's way keeps its length.
//! Rounding each place by itself would turn every slope into stairs.

use crate::board::Size;
use crate::record::Point;

#[derive(Default)]
pub struct PointerRounding {
    /// The last place on the board, exact and rounded.
    last: Option<([f64; 2], Point)>,
    /// By how much the rounded way is longer so far.
    excess: f64,
}

impl PointerRounding {
    /// A point next to the exact place, and always in the same cell.
    pub fn point(&mut self, x: i32, y: i32, cell_size: u16, board: Size) -> Point {
        let floor = Point::from_pixels(x, y, cell_size);
        let Some(cell) = floor.cell(board) else { return floor };
        let scale = |pixels| f64::from(pixels) * f64::from(Point::PER_CELL) / f64::from(cell_size);
        let exact = [scale(x), scale(y)];
        let Some((from_exact, from)) = self.last else {
            self.last = Some((exact, floor));
            return floor;
        };
        if exact == from_exact {
            return from;
        }
        let length = (exact[0] - from_exact[0]).hypot(exact[1] - from_exact[1]);
        let excess = |to: &Point| {
            self.excess + f64::from(to.x - from.x).hypot(f64::from(to.y - from.y)) - length
        };
        let [across, down] = exact.map(|it| i16::from(it.fract() > 0.0));
        let corners = [(0, 0), (across, 0), (0, down), (across, down)]
            .map(|(across, down)| Point { x: floor.x + across, y: floor.y + down });
        let point = (corners.into_iter().filter(|it| it.cell(board) == Some(cell)))
            .min_by(|a, b| excess(a).abs().total_cmp(&excess(b).abs()))
            .unwrap_or(floor);
        (self.excess, self.last) = (excess(&point), Some((exact, point)));
        point
    }
}
