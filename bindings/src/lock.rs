use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread;
use std::time::Duration;

use crate::{AgehamaError, Cancel};

/// A mutex that outlives a panic: the host catches that as an exception, and may well call again.
#[derive(Debug)]
pub struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    /// Guards a value.
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    /// Waits for the value.
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs slow work on the value, after any that is under way, unless it is cancelled.
    pub(crate) fn work<R, E: Into<AgehamaError>>(
        &self,
        cancel: &Cancel,
        work: impl FnOnce(&mut T, &agehama_core::Cancel) -> Result<R, E>,
    ) -> Result<R, AgehamaError> {
        let mut value = self.lock_unless(cancel)?;
        cancel.guard(|cancel| work(&mut value, cancel))?.map_err(Into::into)
    }

    /// Waits for the value, but only until `cancel` is set.
    fn lock_unless(&self, cancel: &Cancel) -> Result<MutexGuard<'_, T>, AgehamaError> {
        while !cancel.is_cancelled() {
            match self.0.try_lock() {
                Ok(value) => return Ok(value),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
        Err(AgehamaError::Cancelled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancel_ends_the_wait() {
        let lock = Lock::new(1);
        let cancel = Cancel::new();
        let _held = lock.lock();
        thread::scope(|scope| {
            let waiter = scope.spawn(|| lock.lock_unless(&cancel).err());
            thread::sleep(Duration::from_millis(10));
            cancel.cancel();
            assert_eq!(waiter.join().unwrap(), Some(AgehamaError::Cancelled));
        });
    }

    #[test]
    fn the_value_is_still_there_after_a_panic() {
        let lock = Lock::new(1);
        let panicked = std::panic::catch_unwind(|| {
            let mut value = lock.lock();
            *value = 2;
            panic!("while it is held");
        });
        assert!(panicked.is_err());
        assert_eq!(*lock.lock(), 2);
    }
}
