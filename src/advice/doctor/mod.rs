//! Why a puzzle has no solution or several, and whether an answer is right.
