//! How often one address may ask: a minute's worth at once, and from then on at that pace.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    time::{Duration, Instant},
};

const MINUTE: Duration = Duration::from_secs(60);
const MAX_ADDRESSES: usize = 100_000;

pub(crate) struct RateLimiter {
    interval: Duration,
    /// When each address will have its whole allowance again.
    refilled_at: HashMap<IpAddr, Instant>,
    swept: Instant,
}

impl RateLimiter {
    pub(crate) fn new(a_minute: u32, now: Instant) -> Self {
        Self { interval: MINUTE / a_minute.max(1), refilled_at: HashMap::new(), swept: now }
    }

    /// Counts a request, or says how long it must wait.
    pub(crate) fn admit(&mut self, address: IpAddr, now: Instant) -> Result<(), Duration> {
        if now >= self.swept + MINUTE {
            self.refilled_at.retain(|_, time| *time > now);
            self.swept = now;
        }
        let address = match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        };
        if self.refilled_at.len() >= MAX_ADDRESSES && !self.refilled_at.contains_key(&address) {
            return Err(MINUTE);
        }
        let refilled_at = self.refilled_at.entry(address).or_insert(now);
        let next = (*refilled_at).max(now) + self.interval;
        if next > now + MINUTE {
            return Err(next - now - MINUTE);
        }
        *refilled_at = next;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_a_steady_pace_and_each_address_has_its_own() {
        let start = Instant::now();
        let seconds = Duration::from_secs;
        let mut rate = RateLimiter::new(3, start);
        let mut ask = |address: &str, after| rate.admit(address.parse().unwrap(), start + seconds(after));
        assert_eq!([0, 0, 0, 5].map(|after| ask("::1", after)), [Ok(()), Ok(()), Ok(()), Err(seconds(15))]);
        assert_eq!([ask("::2", 5), ask("127.0.0.1", 5)], [Err(seconds(15)), Ok(())]);
        assert_eq!([ask("::1", 20), ask("::1", 20)], [Ok(()), Err(seconds(20))]);
        assert_eq!([900; 4].map(|after| ask("::1", after).is_ok()), [true, true, true, false]);
    }
}
