//! The app as a player meets it, through actions and screens alone.

mod about;
mod backup;
mod clocks;
mod club;
mod coach;
mod counting;
mod damage;
mod formats;
mod games;
mod jobs;
mod kills;
mod learning;
mod network;
mod phone;
mod playing;
mod problems;
mod random;
mod ranks;
mod render;
mod review;
mod scripts;
mod standard;
mod storage;
mod tree;
mod typing;
mod union;
