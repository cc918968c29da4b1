mod balance;
mod split;
