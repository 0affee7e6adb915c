//! The yardstick: two ships that do nothing but roll, one die at a time, until one is sunk.

use weathergage_dice::Rng;

/// Against AC 13 at +6.
const LEAST_HIT: u16 = 7;

pub struct Duel {
    pub hp: u32,
    pub guns: u32,
    pub damage_dice: u32,
    pub sides: u16,
}

impl Duel {
    /// Returns how many attacks were rolled in all.
    pub fn play(&self, battles: u64) -> u64 {
        let mut rng = Rng::new(1);
        (0..battles).map(|_| self.attacks_in_one(&mut rng)).sum()
    }

    fn attacks_in_one(&self, rng: &mut Rng) -> u64 {
        let (mut harm_to_target, mut harm_to_shooter, mut attacks) = (0, 0, 0);
        loop {
            for _ in 0..self.guns {
                attacks += 1;
                let natural = rng.die(20);
                if natural >= LEAST_HIT {
                    let dice = self.damage_dice << u32::from(natural == 20);
                    harm_to_target += (0..dice).map(|_| u32::from(rng.die(self.sides))).sum::<u32>();
                    if harm_to_target >= self.hp {
                        return attacks;
                    }
                }
            }
            (harm_to_target, harm_to_shooter) = (harm_to_shooter, harm_to_target);
        }
    }
}
