//! The rules, saves and formats, tested without a browser. Expected values come from the rule texts or brute force.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod bestiary;
mod card;
mod corrections;
mod dice;
mod exports;
mod imports;
mod legs;
mod odds;
mod plans;
mod properties;
mod regions;
mod rule_tables;
mod saves;
mod support;
mod tables;
