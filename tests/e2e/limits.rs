//! Each limit holds just under it, and is named just over it.
