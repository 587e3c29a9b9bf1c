//! A game with the screens over it and the services that answer it.
