mod assumptions;
mod verdict;
mod why_wrong;
