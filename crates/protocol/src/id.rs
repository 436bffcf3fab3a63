/// An id that every JSON reader keeps exactly.
pub fn new_id() -> u64 {
    rand::random::<u64>() >> 11
}
