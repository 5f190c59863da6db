mod assumptions;
mod link;
mod setup;
mod verdict;
mod why_wrong;
