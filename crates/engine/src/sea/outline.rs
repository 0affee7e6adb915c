//! The outlines of a ship's arcs and ranges, for the chart to draw.

use strum::VariantArray;

use super::{Arc, Heading, Point, Size};

/// The corners of the line across an arc, in degrees from its middle.
const CORNERS: [i8; 12] = [-45, -36, -27, -18, -9, -1, 1, 9, 18, 27, 36, 45];

impl Size {
    /// The line across `arc` at one range, on deck.
    fn edge(self, arc: Arc, range: f64) -> [Point; CORNERS.len()] {
        CORNERS.map(|degrees| {
            let outward = Heading::from_degrees(arc.bearing() + f64::from(degrees)).direction();
            let corner = Point::new(
                f64::from(self.beam).copysign(outward.x) / 2.0,
                f64::from(self.length).copysign(outward.y) / 2.0,
            );
            (corner + outward * range).rounded()
        })
    }

    /// The line all round her at one range, on deck.
    pub fn ring(self, range: f64) -> Vec<Point> {
        let edges = Arc::VARIANTS.iter().cycle().flat_map(|&arc| self.edge(arc, range));
        edges.take(CORNERS.len() * Arc::VARIANTS.len() + 1).collect()
    }

    /// The water in `arc` between two ranges, as a polygon on deck.
    pub fn band(self, arc: Arc, near: f64, far: f64) -> Vec<Point> {
        let mut outline: Vec<Point> =
            self.edge(arc, far).into_iter().chain(self.edge(arc, near).into_iter().rev()).collect();
        outline.dedup();
        outline
    }
}
