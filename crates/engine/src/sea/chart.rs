use super::Arc;

/// How one ship lies from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    pub range: f64,
    pub arc: Arc,
    /// Land lies between them, or the other is under water.
    pub screened: bool,
}

/// Every ship's bearing from every other, worked out only when one of them moves.
#[derive(Debug, PartialEq)]
pub struct Chart {
    ships: usize,
    bearings: Vec<Bearing>,
}

impl Chart {
    pub fn new(ships: usize) -> Self {
        Self { ships, bearings: vec![Bearing { range: 0.0, arc: Arc::Fore, screened: false }; ships * ships] }
    }

    #[inline]
    pub fn get(&self, from: usize, to: usize) -> Bearing {
        self.bearings[from * self.ships + to]
    }

    #[inline]
    pub fn set(&mut self, from: usize, to: usize, bearing: Bearing) {
        self.bearings[from * self.ships + to] = bearing;
    }
}

impl Clone for Chart {
    fn clone(&self) -> Self {
        Self { ships: self.ships, bearings: self.bearings.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.ships = source.ships;
        self.bearings.clone_from(&source.bearings);
    }
}
