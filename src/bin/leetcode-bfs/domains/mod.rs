//! The kinds of input. Each implements [`Domain`], and never asks which problem it serves.

pub mod codes;
mod compare;
mod cuts;
mod domain;
pub mod graphs;
pub mod grids;
pub mod hardness;
mod shape;
pub mod trees;
pub mod words;

pub use domain::{refuse, Domain, Quantity};
pub use shape::{Probe, Shape};
