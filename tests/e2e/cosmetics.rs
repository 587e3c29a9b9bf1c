//! Words and art never change a result.
