//! Turnery online.
