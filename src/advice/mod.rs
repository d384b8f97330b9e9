//! Diagnosis, hints, rating and generation.

pub mod coach;
pub mod disguise;
pub mod doctor;
pub mod generate;
pub mod judge;
pub mod logic;
pub mod scan;
