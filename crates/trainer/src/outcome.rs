/// What a tool returns. Its error is only ever printed.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
