"""Cuts a child's drawing out of a photo of its page. Only this package imports NumPy and SciPy, which load slowly."""
