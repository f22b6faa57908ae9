"""Chooses what to label: the pool, the pending sample, the backlog and the budgets."""
