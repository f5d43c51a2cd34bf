//! The times that single requests took.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn add(&mut self, time: Duration) {
        self.0.insert(self.0.partition_point(|&other| other < time), time);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn longest(&self) -> Duration {
        self.0.last().copied().unwrap_or_default()
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let median = self.0.get(self.0.len() / 2).copied().unwrap_or_default();
        write!(f, "{median:.1?} at the median and {:.1?} at most", self.longest())
    }
}
