/// A number from the operating system, for a seed.
pub fn fresh() -> u64 {
    getrandom::u64().expect("the operating system has a source of random numbers")
}

pub fn request_id() -> String {
    format!("{:016x}", fresh())
}
