mod amend;
mod balance;
mod split;
