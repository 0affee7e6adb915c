use super::Arc;

/// How one ship lies from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    pub range: f64,
    pub arc: Arc,
    /// Land lies between them, or the other is under water.
    pub screened: bool,
    /// Not screened, and near enough to be seen.
    pub in_view: bool,
}

/// Every ship's bearing from every other, worked out only when one of them moves.
#[derive(Debug, PartialEq)]
pub struct Chart {
    ships: usize,
    bearings: Vec<Bearing>,
}

impl Chart {
    pub fn new(ships: usize) -> Self {
        Self {
            ships,
            bearings: vec![
                Bearing { range: 0.0, arc: Arc::Fore, screened: false, in_view: true };
                ships * ships
            ],
        }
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
        copy_over(&mut self.bearings, &source.bearings);
    }
}

/// As `clone_from`, but in one block of bytes.
#[inline]
pub(crate) fn copy_over<T: Copy>(list: &mut Vec<T>, source: &[T]) {
    if list.len() == source.len() { list.copy_from_slice(source) } else { source.clone_into(list) }
}
