//! KDE.
