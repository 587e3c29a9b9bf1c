//! What a player shares or is asked to send holds nothing private.
