//! Work that stopped when its budget ended. Each question keeps its own, so that those which take turns all get on.

/// In the order of their keys, each with its bytes.
pub struct Paused<T> {
    entries: Vec<(u64, usize, T)>,
    bytes: usize,
}

impl<T> Default for Paused<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), bytes: 0 }
    }
}

impl<T> Paused<T> {
    pub fn bytes(&self) -> usize {
        self.bytes + size_of_val(&self.entries[..])
    }

    fn place(&self, key: u64) -> usize {
        self.entries.partition_point(|entry| entry.0 < key)
    }

    /// `bytes` is what the work holds beyond its own size.
    pub fn keep(&mut self, key: u64, work: T, bytes: usize) {
        self.bytes += bytes;
        self.entries.insert(self.place(key), (key, bytes, work));
    }

    pub fn take(&mut self, key: u64) -> Option<T> {
        let place = self.place(key);
        self.entries.get(place).filter(|entry| entry.0 == key)?;
        let (_, bytes, work) = self.entries.remove(place);
        self.bytes -= bytes;
        Some(work)
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().map(|entry| &mut entry.2)
    }
}

impl<T> Paused<Vec<T>> {
    /// Makes `stack` the one that stands on `bottom`: as it was left, or new.
    pub fn switch(&mut self, stack: &mut Vec<T>, bottom: T, key_of: fn(&T) -> u64) {
        let (current, wanted) = (stack.first().map(key_of), key_of(&bottom));
        if current == Some(wanted) {
            return;
        }
        // A bottom alone holds no work, and its room can be used again.
        if let Some(key) = current.filter(|_| stack.len() > 1) {
            let bytes = size_of_val(&stack[..]);
            self.keep(key, std::mem::take(stack), bytes);
        }
        match self.take(wanted) {
            Some(paused) => *stack = paused,
            None => {
                stack.clear();
                stack.push(bottom);
            }
        }
    }
}
