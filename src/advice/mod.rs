//! Diagnosis, hints, rating and generation.

pub mod doctor;
pub mod generate;
pub mod logic;
