/// A number from the operating system, for a seed or the id of a request.
pub fn fresh() -> u64 {
    getrandom::u64().expect("the operating system has a source of random numbers")
}
