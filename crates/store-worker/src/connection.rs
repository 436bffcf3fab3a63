//! The store, opened again after a fault and restored if it is damaged.

use store::{Store, StoreError, StoreFolders, StoreNotice};

pub struct StoreConnection {
    /// None for a store in memory.
    folders: Option<StoreFolders>,
    store: Option<Store>,
    pub notices: Vec<StoreNotice>,
}

impl StoreConnection {
    pub fn new(folders: Option<StoreFolders>) -> Self {
        Self { folders, store: None, notices: Vec::new() }
    }

    /// After a fault it tries once more, since the file may have been replaced or can be restored.
    pub fn with<T>(
        &mut self,
        mut work: impl FnMut(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = self.open().and_then(&mut work);
        let (Err(error), Some(folders)) = (&result, &self.folders) else { return result };
        if !error.is_fault() || *error == StoreError::Locked {
            return result;
        }
        self.store = None;
        if *error == StoreError::Damaged {
            self.notices.extend(Store::restore_if_damaged(folders)?);
        }
        self.open().and_then(work)
    }

    fn open(&mut self) -> Result<&mut Store, StoreError> {
        let store = match (self.store.take(), &self.folders) {
            (Some(store), _) => store,
            (None, Some(folders)) => Store::open(folders, &mut self.notices)?,
            (None, None) => Store::in_memory()?,
        };
        Ok(self.store.insert(store))
    }
}
