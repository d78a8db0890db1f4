"""A child's journal: who it belongs to, its pages, and what a grown-up can do with it."""
