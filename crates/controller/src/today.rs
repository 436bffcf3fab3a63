use chrono::Datelike;

/// The user's date, as a count of days.
pub fn today() -> i32 {
    chrono::Local::now().num_days_from_ce()
}
