//! A cache of a few large things, which gives up the one that has gone unused the longest.

use rustc_hash::FxHashMap;

struct LruEntry<T> {
    value: T,
    bytes: usize,
    used: u64,
}

pub(crate) struct LruCache<T> {
    entries: FxHashMap<u64, LruEntry<T>>,
    bytes: usize,
    max_bytes: usize,
    uses: u64,
}

impl<T> LruCache<T> {
    pub(crate) fn new(max_bytes: usize) -> Self {
        Self { entries: FxHashMap::default(), bytes: 0, max_bytes, uses: 0 }
    }

    pub(crate) fn contains(&self, key: u64) -> bool {
        self.entries.contains_key(&key)
    }

    /// It does not count as a use.
    pub(crate) fn peek(&self, key: u64) -> Option<&T> {
        self.entries.get(&key).map(|entry| &entry.value)
    }

    /// Room is made before `make` runs, so that the limit holds meanwhile.
    pub(crate) fn get_or_make(&mut self, key: u64, bytes: usize, make: impl FnOnce() -> T) -> &T {
        if !self.contains(key) {
            while self.bytes + bytes > self.max_bytes
                && let Some((&oldest, _)) = self.entries.iter().min_by_key(|(_, entry)| entry.used)
            {
                self.remove(oldest);
            }
            self.bytes += bytes;
        }
        self.uses += 1;
        let entry = self.entries.entry(key).or_insert_with(|| LruEntry { value: make(), bytes, used: 0 });
        entry.used = self.uses;
        &entry.value
    }

    pub(crate) fn remove(&mut self, key: u64) {
        if let Some(entry) = self.entries.remove(&key) {
            self.bytes -= entry.bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_used_last_stays() {
        let mut cache = LruCache::new(30);
        for key in [1, 2, 3, 1, 4] {
            assert_eq!(*cache.get_or_make(key, 10, || key), key);
        }
        assert_eq!([1, 2, 3, 4].map(|key| cache.contains(key)), [true, false, true, true]);
        cache.get_or_make(5, 25, || 5);
        assert_eq!((cache.entries.len(), cache.bytes), (1, 25));
    }
}
