//! The builder's tests, as one program, since each program must link mdBook.

mod cache;
mod commands;
mod common;
mod editions;
mod lecturer;
mod mistakes;
mod pages;
mod project;
